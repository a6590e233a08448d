"""The JSON form of an Analysis, checked field by field on the way in."""

import math
from dataclasses import fields, is_dataclass
from typing import Any, get_args

from extractor.errors import InputError
from extractor.facts import (
    KINDS,
    ROLES,
    Analysis,
    Check,
    CheckCode,
    Explanation,
    Figure,
    Group,
    GroupBy,
    Qualifier,
    Span,
)

FORMAT = 1
FLAGS = ("computed", "value_edited", "reviewed", "dismissed")
OMITTED_WHEN_UNSET = {"label", "qualifier_words", "explanation", *FLAGS}
REQUIRED = object()


def dump(analysis: Analysis) -> dict[str, Any]:
    return {"format": FORMAT, **_plain(analysis)}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        items = ((field.name, getattr(value, field.name)) for field in fields(value))
        return {name: _plain(item) for name, item in items if item or name not in OMITTED_WHEN_UNSET}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


class _Record:
    """A JSON object that knows where it lies, so that errors can say so."""

    def __init__(self, data: object, path: str) -> None:
        if not isinstance(data, dict):
            raise InputError(f"{path} must be a JSON object.")
        self.data, self.path = data, path

    def fault(self, name: str, problem: str) -> InputError:
        return InputError(f"{self.path}.{name} {problem}.")

    def get(self, name: str, kind: type, default: Any = REQUIRED) -> Any:
        value = self.data.get(name)
        if value is None:
            if default is REQUIRED:
                raise self.fault(name, "is missing")
            return default
        if kind is float and type(value) is int and abs(value) < 1e300:
            value = float(value)
        if type(value) is not kind or (isinstance(value, float) and not math.isfinite(value)):
            raise self.fault(name, f"must be of type {kind.__name__}")
        return value

    def choice(self, name: str, allowed: tuple[str, ...], default: Any = REQUIRED) -> Any:
        value = self.get(name, str, default)
        if value is not None and value not in allowed:
            raise self.fault(name, f"must be one of {', '.join(allowed)}")
        return value

    def records(self, name: str, default: Any = REQUIRED) -> list["_Record"]:
        return [_Record(item, f"{self.path}.{name}[{i}]") for i, item in enumerate(self.get(name, list, default))]

    def indexes(self, count: int) -> tuple[int, ...]:
        values = self.get("figures", list)
        if not values or not all(type(value) is int and 0 <= value < count for value in values):
            raise self.fault("figures", "must list indexes of the figures")
        return tuple(values)


def load(data: object) -> Analysis:
    root = _Record(data, "analysis")
    if root.get("format", int) != FORMAT:
        raise root.fault("format", f"is not {FORMAT}; a newer Infographix may read it")
    text = root.get("text", str)
    records = root.records("figures")
    count = len(records)
    return Analysis(
        text=text,
        figures=tuple(_figure(record, text, count) for record in records),
        groups=tuple(
            Group(record.choice("by", get_args(GroupBy)), record.get("exclusive", bool, False), record.indexes(count))
            for record in root.records("groups", [])
        ),
        checks=tuple(
            Check(record.choice("code", get_args(CheckCode)), record.indexes(count), record.get("message", str))
            for record in root.records("checks", [])
        ),
        sentences=_sentences(root, text),
        warnings=tuple(str(warning) for warning in root.get("warnings", list, [])),
    )


def _sentences(root: _Record, text: str) -> tuple[tuple[int, int], ...]:
    pairs = []
    for pair in root.get("sentences", list, []):
        match pair:
            case [int(start), int(end)] if 0 <= start <= end <= len(text):
                pairs.append((start, end))
            case _:
                raise root.fault("sentences", "must list [start, end] pairs inside the text")
    return tuple(pairs)


def _span(record: _Record, text: str) -> Span:
    start, end = record.get("start", int), record.get("end", int)
    if not 0 <= start <= end <= len(text):
        raise record.fault("start", "and end must lie inside the text")
    if record.get("text", str, text[start:end]) != text[start:end]:
        raise record.fault("text", "is not the text between its start and end")
    return Span(start, end, text[start:end], record.get("label", str, None))


def _explanation(figure: _Record) -> Explanation | None:
    if figure.data.get("explanation") is None:
        return None
    record = _Record(figure.data["explanation"], f"{figure.path}.explanation")
    clause, clues = record.get("clause", str), record.get("clues", list)
    if not all(isinstance(clue, str) and clue and clue in clause for clue in clues):
        raise record.fault("clues", "must list words of the clause")
    return Explanation(clause, tuple(clues))


def _figure(record: _Record, text: str, count: int) -> Figure:
    restates = record.get("restates", int, None)
    if restates is not None and not 0 <= restates < count:
        raise record.fault("restates", "must be the index of a figure")
    spans: dict[str, Any] = {
        role: _span(_Record(record.data[role], f"{record.path}.{role}"), text)
        for role in ROLES
        if record.data.get(role) is not None
    }
    return Figure(
        **vars(_span(record, text)),
        value=record.get("value", float),
        high=record.get("high", float, None),
        qualifier=record.choice("qualifier", get_args(Qualifier), None),
        qualifier_words=record.get("qualifier_words", str, None),
        kind=record.choice("kind", KINDS),
        confidence=record.get("confidence", float, 1.0),
        restates=restates,
        explanation=_explanation(record),
        **spans,
        **{flag: record.get(flag, bool, False) for flag in FLAGS},
    )
