"""An edit made while looking at one revision, restated for a later one."""

from typing import Any

from extractor.errors import InputError
from extractor.facts import ROLES
from extractor.grouping import find_chart, group_of
from infographix.editing.alignment import Alignment
from infographix.editing.base import quoted
from infographix.editing.edits import Edit, read_edit
from infographix.editing.snapshot import Snapshot
from infographix.editing.words import snap


def rebase(edit: Edit, seen: Snapshot, latest: Snapshot) -> Edit:
    """Offsets, indexes and chart keys may all have shifted. Raises `InputError` if what the edit names is gone."""
    shift = _Shift(seen, latest)
    fields = edit.model_dump(exclude_unset=True) | {"op": edit.op}
    shifted = {name: shift.field(name, value) for name, value in fields.items() if value is not None}
    return read_edit(fields | shifted | shift.place(fields))


class _Shift:
    def __init__(self, seen: Snapshot, latest: Snapshot) -> None:
        self.seen, self.latest = seen, latest
        self.alignment = Alignment(seen.analysis, latest.analysis)

    def field(self, name: str, value: Any) -> Any:
        match name:
            case "figure":
                return self.figure(value)
            case "figures" | "highlight":
                return [self.figure(index) for index in value]
            case "labels" | "series":
                return {self.figure(index): words for index, words in value.items()}
            case "chart" | "to":
                return self.chart(value)
            case "charts":
                return [self.chart(key) for key in value]
        return value | self.place(value) if name in ROLES else value

    def place(self, fields: dict[str, Any]) -> dict[str, int]:
        if fields.get("start") is None or fields.get("end") is None:
            return {}
        text = self.seen.analysis.text
        start, end = snap(text, fields["start"], fields["end"])
        if (place := self.alignment.span(start, end)) is None:
            raise InputError(f"The sentence with {quoted(text[start:end])} has been changed or cut.")
        return {"start": place[0], "end": place[1]}

    def figure(self, index: int) -> int:
        figure = self.seen.figure(index)
        if index not in self.alignment.figures:
            raise InputError(f"{quoted(figure.reads)} is gone, or its sentence has been changed.")
        return self.alignment.figures[index]

    def chart(self, key: str) -> str:
        members, moved = group_of(self.seen.analysis, key).figures, self.alignment.figures
        if (found := find_chart(self.latest.analysis, [moved[index] for index in members if index in moved])) is None:
            raise InputError("That chart is gone.")
        return found
