"""What the extractor finds, and its JSON. Offsets are half-open code points into `Analysis.text`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, get_args

Kind = Literal["share", "change", "rate", "other"]
Role = Literal["whole", "part", "when"]
Qualifier = Literal["about", "over", "under"]
GroupBy = Literal["whole", "part", "time", "grid", "single"]
CheckCode = Literal["over_100", "conflict", "mismatch", "impossible"]

KINDS: tuple[Kind, ...] = get_args(Kind)
ROLES: tuple[Role, ...] = get_args(Role)


@dataclass(frozen=True)
class Span:
    """A run of the article's characters. One that an editor typed is empty and has only a label."""

    start: int
    end: int
    text: str
    label: str | None = None  # set where `text` does not read cleanly, as in "house-\nholds"

    @property
    def reads(self) -> str:
        """The words to print or compare."""
        return self.text if self.label is None else self.label

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Explanation:
    """Why a figure is no share. It holds words and no offsets, so it stays true wherever its sentence moves."""

    clause: str  # the clause that settled the kind
    clues: tuple[str, ...]  # the words of that clause that weighed most, in reading order


@dataclass(frozen=True, kw_only=True)
class Figure(Span):
    """A percentage, fraction or count. The span leaves out the qualifier."""

    value: float  # in percent; the low end of a range
    high: float | None = None
    qualifier: Qualifier | None = None
    qualifier_words: str | None = None  # as written: "More than", "<", "or more"
    computed: bool = False  # the value comes from a count, as in "45 of the 180"
    kind: Kind = "share"
    whole: Span | None = None
    part: Span | None = None
    when: Span | None = None
    confidence: float = 1.0
    restates: int | None = None
    value_edited: bool = False  # an editor set a value that differs from the text
    reviewed: bool = False
    dismissed: bool = False
    explanation: Explanation | None = None  # of `kind`, so it goes when the kind is changed

    def span(self, role: Role) -> Span | None:
        return {"whole": self.whole, "part": self.part, "when": self.when}[role]


@dataclass(frozen=True)
class Group:
    """The figures of one chart, as indexes into `Analysis.figures`."""

    by: GroupBy
    exclusive: bool
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Check:
    """A warning about the copy."""

    code: CheckCode
    figures: tuple[int, ...]
    message: str


@dataclass(frozen=True)
class Analysis:
    """An article and its facts. Figures are in reading order, then any that an editor added."""

    text: str
    figures: tuple[Figure, ...] = ()
    groups: tuple[Group, ...] = ()
    checks: tuple[Check, ...] = ()
    sentences: tuple[tuple[int, int], ...] = ()
    warnings: tuple[str, ...] = ()  # about the text as a whole, such as its language

    def sentence_at(self, offset: int) -> tuple[int, int]:
        """The sentence that holds `offset`, or its line where no sentence is recorded."""
        for start, end in self.sentences:
            if start <= offset < end:
                return start, end
        end = self.text.find("\n", offset)
        return self.text.rfind("\n", 0, offset) + 1, len(self.text) if end < 0 else end

    def to_json(self) -> dict[str, Any]:
        from extractor.facts_json import dump

        return dump(self)

    @staticmethod
    def from_json(data: object) -> Analysis:
        """Raises `InputError`, naming the field, if `data` is not a sound Analysis."""
        from extractor.facts_json import load

        return load(data)
