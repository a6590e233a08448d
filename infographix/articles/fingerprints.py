"""Recognising a chart in a later revision, where its key and its figures' indexes may all have changed."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass

from extractor.facts import ROLES, Analysis, Figure, Group
from extractor.grouping import chart_keys


@dataclass(frozen=True)
class Fingerprint:
    anchors: str  # digests, separated by spaces; sharing any makes two charts versions of one
    facts: str  # a digest that changes whenever what the chart claims does


def fingerprints(analysis: Analysis) -> dict[str, Fingerprint]:
    """By chart key."""
    return {key: _of(analysis, group) for key, group in zip(chart_keys(analysis), analysis.groups, strict=True)}


def find(charts: Mapping[str, Fingerprint], anchors: str, facts: str) -> str | None:
    """The key of the chart most like the one recorded."""
    wanted = set(anchors.split())
    likeness = {key: (now.facts == facts, len(wanted.intersection(now.anchors.split()))) for key, now in charts.items()}
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if best and any(likeness[best]) else None


def _of(analysis: Analysis, group: Group) -> Fingerprint:
    anchors, claims = [], []
    for figure in (analysis.figures[index] for index in group.figures):
        start, end = analysis.sentence_at(figure.start)
        words = _words(figure)
        # A correction keeps the sentence, and a revised number keeps the words.
        anchors.append(_digest([analysis.text[start:end], figure.start - start]))
        if figure.part:
            anchors.append(_digest(words))
        claims.append(_digest([figure.value, figure.high, figure.qualifier, words]))
    return Fingerprint(" ".join(anchors), _digest([sorted(claims), group.exclusive]))


def _words(figure: Figure) -> list[str]:
    return [" ".join(span.reads.split()) if (span := figure.span(role)) else "" for role in ROLES]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]
