"""Whether a hyphen at the end of a line belongs to the word ("part-time") or only splits it ("house-holds")."""

import re
from dataclasses import dataclass
from functools import cached_property

from extractor.reading.numerals import BELOW_100, FLAGS, TENS

_COMPOUND = re.compile(
    rf"(?:{TENS})-{BELOW_100}|{BELOW_100}-(?:thirds?|quarters?|fourths?|fifths?|sixths?|eighths?|tenths?|half|in|out|per\w*)"
    r"|(?:self|non|well|ill|anti|half|full|low|high|long|short|middle|so|first|second|third)-"
    r"(?!(?:est|ers?|ly|ing|ed|age|ages|ways?|lands?|light\w*|ness|ish|cial\w*|ciet\w+|lar|lution\w*|ary|bod\w+|biot\w+|cipat\w+)$)\w+"
    r"|\w+-(?:based|owned|related|income|term|year|years|old|olds|born|free|aged|led|run|class|speaking|old|made|scale)"
    r"|(?:part|one|real)-time|\w+-(?:and|or|to)",
    FLAGS,
)


@dataclass
class Spelling:
    """How a text spells its words elsewhere is the best evidence; after that, a few common compounds."""

    text: str

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+(?:-\w+)*", self.text.lower()))

    def is_split(self, line: str, following: str) -> bool:
        left = re.search(r"(-?)([^\W\d_]+)-$", line[-40:])
        right = re.match(r"([^\W\d_]+)(-?)", following)
        if not left or not right or (right[1][0].isupper() and not (left[2] + right[1]).isupper()):
            return False
        joined, hyphenated = (left[2] + right[1]).lower(), f"{left[2]}-{right[1]}".lower()
        if joined in self.words or hyphenated in self.words:
            return joined in self.words
        return not (_COMPOUND.fullmatch(hyphenated) or (left[1] and right[2]) or left[1] and len(left[2]) <= 3)
