"""How well tagged figures agree with labelled ones. docs/model.md defines each score."""

import re
from collections import Counter
from collections.abc import Sequence

from extractor.facts import ROLES, Figure, Role

Pair = tuple[Figure, Figure]  # labelled, tagged
FACT: tuple[Role, ...] = ("whole", "part")


def _words(figure: Figure, role: Role) -> list[str]:
    span = figure.span(role)
    return re.findall(r"\w+", span.text.lower()) if span and figure.kind == "share" else []


def _half_overlap(first: list[str], second: list[str]) -> bool:
    common = (Counter(first) & Counter(second)).total()
    return 4 * common >= len(first) + len(second)


def is_usable(labelled: Figure, tagged: Figure) -> bool:
    overlapping = all(_half_overlap(_words(labelled, role), _words(tagged, role)) for role in FACT)
    return labelled.kind == tagged.kind == "share" and overlapping


def percent(count: float, total: float) -> float:
    return round(100 * count / total, 1) if total else 0.0


def span_f1(pairs: Sequence[Pair], roles: Sequence[Role] = FACT) -> float:
    spans = [(_words(labelled, role), _words(tagged, role)) for labelled, tagged in pairs for role in roles]
    return percent(2 * sum(bool(a) and a == b for a, b in spans), sum(bool(a) + bool(b) for a, b in spans))


def scores(pairs: Sequence[Pair]) -> dict[str, float]:
    kinds = Counter((labelled.kind == "share", tagged.kind == "share") for labelled, tagged in pairs)
    found, missed, false = kinds[True, True], kinds[True, False], kinds[False, True]
    return {
        "shares": found + missed,
        "span_f1": span_f1(pairs),
        **{f"{role}_f1": span_f1(pairs, [role]) for role in ROLES},
        "facts_usable": percent(sum(is_usable(*pair) for pair in pairs), found + missed),
        "share_f1": percent(2 * found, 2 * found + missed + false),
        "false_charts": percent(false, false + kinds[False, False]),
    }


def confidence_curve(pairs: Sequence[Pair]) -> list[dict[str, float]]:
    """For the most confident tenth of the figures called shares, two tenths and so on: how many are usable."""
    shares = sorted((pair for pair in pairs if pair[1].kind == "share"), key=lambda pair: -pair[1].confidence)
    tops = {tenths: shares[: len(shares) * tenths // 10] for tenths in range(1, 11)}
    return [
        {
            "most_confident": 10 * tenths,
            "lowest_confidence": top[-1][1].confidence,
            "expected": percent(sum(tagged.confidence for _, tagged in top), len(top)),
            "usable": percent(sum(is_usable(*pair) for pair in top), len(top)),
        }
        for tenths, top in tops.items()
        if top
    ]
