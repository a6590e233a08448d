"""A group's shares seen as rows and series: which of whole, part and date varies, and in what order."""

import datetime
import re
from functools import cached_property

from extractor.facts import Group
from extractor.grouping.dates import EARLIER, NOW, Moment
from extractor.grouping.exclusive import is_neutral
from extractor.grouping.lexicon import is_plural
from extractor.grouping.meaning import head_noun, is_everyone, is_people
from extractor.grouping.shapes import grouped_by, rows_of
from extractor.grouping.shares import Share

ELLIPSIS = re.compile(r"(?<!\d)\b(?:one|two|three|four|five|more|do|did|does|not|so|it|them)$|n['’]t$")


class Table:
    def __init__(self, group: Group, members: list[Share], date: datetime.date | None) -> None:
        self.members = members
        self.by = grouped_by(members)
        self.exclusive = group.exclusive
        self.today = date or datetime.date.today()
        self.wholes = len({share.whole for share in members})
        self.parts = len({share.part for share in members})
        self.rows = rows_of(members, self.by)

    @cached_property
    def dates(self) -> list[Moment]:
        """In order where they can be read; otherwise as the article gives them."""
        dates = list(dict.fromkeys(share.when or NOW for share in self.members))
        positions = [date.position(self.today) for date in dates]
        if None in positions:
            return sorted(dates, key=lambda date: (date == NOW) - (date == EARLIER))
        return sorted(dates, key=lambda date: 0 if date.vague else date.position(self.today) or 0)

    @property
    def in_date_order(self) -> bool:
        positions = [date.position(self.today) for date in self.dates]
        return None not in positions and len(set(positions)) == len(positions)

    @property
    def over_time(self) -> bool:
        return self.by in ("time", "grid") and len(self.dates) > 1 and (self.wholes == 1 or self.parts == 1)

    @property
    def footnoted(self) -> list[Share]:
        """The one or two rows of a comparison that alone have a date, which is left to the note."""
        dated = [share for share in self.members if share.when not in (None, NOW)]
        alone = self.by == "part" and len(self.dates) == 2 and all(share.when != NOW for share in self.members)
        return dated if alone and len(dated) <= 2 and len(dated) < len(self.members) else []

    def date_rank(self, share: Share) -> int:
        return self.dates.index(share.when or NOW)

    @cached_property
    def reference(self) -> set[int]:
        """The figures for everyone, among their subgroups."""
        wholes = {share.whole for share in self.members}
        if self.by not in ("part", "grid") or len(wholes) < 2 or (self.by == "part" and self.parts > 1):
            return set()
        found = [whole for whole in wholes if self._takes_in_the_rest(whole)]
        return {share.index for share in self.members if found == [share.whole]}

    def _takes_in_the_rest(self, whole: frozenset[str] | None) -> bool:
        own = next(share for share in self.members if share.whole == whole)
        others = [share for share in self.members if share.whole != whole]
        if whole is None or re.search(r"\b(overall|average|nationally)\b", own.whole_words + own.spot.after[:30]):
            return True
        if whole and is_everyone(own.whole_words):  # "Americans" are not everyone beside "Canadians"
            nations = re.compile(
                r"[A-Z]\w+(?<!Republic)(?<!Christi)(?<!Asi)(?:ans|ese|ons|ish|ch)\b|\b(?:in )?[A-Z]\w+[^s\W]\b"
                r"|\b(?:Danes|Swedes|Finns|Greeks|Turks|Poles|Czechs|Scots|Spaniards|Filipinos|Israelis|Pakistanis)\b"
            )
            return not any(
                nations.search(share.whole_words) and not whole <= (share.whole or set()) for share in others
            )
        if not whole:
            return all(is_people(share.whole_words) or share.whole_words.istitle() for share in others)
        narrower = [whole < (share.whole or set()) and is_plural(head_noun(own.whole_words)) for share in others]
        return any(narrower) and all(it or _leaves_out_head(share) for it, share in zip(narrower, others, strict=True))

    def leads(self) -> list[Share]:
        """The shares that a headline could be about, the best first."""
        if self.over_time and self.in_date_order:
            latest = [
                share for share in self.members if self.earlier(share) and (share.figure.whole or self.wholes == 1)
            ]
            latest = latest or sorted(self.members, key=lambda it: (-self.date_rank(it), -it.figure.value))[:1]
            return sorted(latest, key=lambda it: (-self.date_rank(it), -self._movement(it), it.spot.offset))
        first = self.members[0]
        sign = 1 if re.search(r"\b(?:lowest|fewest|least likely)\b", first.spot.before) and self.by == "part" else -1
        candidates = [share for share in self.members if self.by != "grid" or share.part == first.part]
        return sorted(
            candidates,
            key=lambda it: (it.index in self.reference, self._is_cut_short(it), is_neutral(it), sign * it.figure.value),
        )

    def _is_cut_short(self, share: Share) -> bool:
        """True of an answer that needs the one before it: "opposed it", "use two or three"."""
        later = self.by == "whole" and share is not self.members[0]
        return later and (share.meaning.points_out or bool(ELLIPSIS.search(share.part_words)))

    def earlier(self, share: Share) -> Share | None:
        """The first figure of the trend that `share` is on."""
        if not self.over_time or not self.in_date_order:
            return None
        line = [other for other in self.members if (other.whole, other.part) == (share.whole, share.part)]
        first = min(line, key=self.date_rank)
        return first if self.date_rank(first) < self.date_rank(share) else None

    def _movement(self, share: Share) -> float:
        earlier = self.earlier(share)
        return abs(share.figure.value - earlier.figure.value) if earlier else 0


def _leaves_out_head(share: Share) -> bool:
    return share.whole_words.lower().startswith("those ")
