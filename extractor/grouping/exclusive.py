"""Decides from their wording whether the parts of one whole rule each other out. The default is no."""

import re
from functools import cache, lru_cache
from itertools import combinations, pairwise

from extractor.grouping import vocabulary
from extractor.grouping.lexicon import is_plural, word_set
from extractor.grouping.meaning import CACHED, NOT, Terms, head_noun, is_people, term, terms_in, terms_of
from extractor.grouping.precision import fits_100, makes_100
from extractor.grouping.shares import HEDGES, REMAINDER, Share

NEUTRAL = re.compile(vocabulary.NEUTRAL)
SEVERAL_ANSWERS = re.compile(
    r"\b(?:more than one|multiple|all that appl\w+|up to (?:two|three)|overlap\w*|any race|at least one|respective "
    r"(?:races|seats)|in (?:his|her|their)(?: race| seat| own|[.,])|(?:first|second) round.*(?:run-?off|second round)|"
    r"found\b.*\bfound|actually|in reality)",
    re.I,
)
MAKE_UP = re.compile(r"\b(?:make-?up|compos(?:ed|ition)|consist\w* of|made up of|break ?down|split|divided)\b", re.I)
SUPPLIES = re.compile(
    r"\b(?:ma[kd]\w+ up|account\w* for|compris\w+|represent\w*|suppl\w+|provid\w+|generat\w+|produc\w+|contribut\w+|"
    r"c[ao]mes? from|(?:went|goes|go) (?:to|on|towards?)|spen[dt]s?|"
    r"own(?:s|ed)?|holds?|held|controls?|shares?|stakes?)\b",
    re.I,
)
ONE_ANSWER = re.compile(
    r"\b(?:(?:main|primary|favou?rite|preferred|biggest|most important|first[- ]choice) (?:\w+ )?"
    r"(?:reason|source|issue|concern|language|mode|means|choice|priority|problem|cause)|"
    r"vot(?:ed?|ing) (?:for|intention)|would vote|born in|(?:led|leads)\b.*\d.* to)\b",
    re.I,
)
RACE = re.compile(
    r"\b(?:undecided|voting intention|head-to-head|(?:le(?:d|ads?)|ahead|trails?)\b.*\b(?:race|polls?)|"
    r"polls? (?:puts?|gives?|gave|ha[sd]))\b"
)
# Beyond these totals the parts are more likely different things than a slip.
MOST_OF_A_BALLOT = 175
MOST_OF_A_MAKE_UP = 150
PRONOUN_OBJECTS = word_set("idea plan proposal move measure one")


@cache
def _poles() -> dict[str, tuple[int, int]]:
    return {
        term(word): (question, side)
        for question, answers in enumerate(vocabulary.OPPOSITES)
        for side, words in zip((1, -1), answers, strict=True)
        for word in words.split()
        if term(word) != NOT
    }


def is_neutral(share: Share) -> bool:
    return bool(NEUTRAL.search(share.part_words.lower().replace("’", "'").strip("'‘\"“”")))


def is_remainder(share: Share) -> bool:
    return bool(REMAINDER.search(share.spot.before[-50:]))


def opposition(first: Share, second: Share) -> int:
    """1 if the first is for what the second is against, -1 if the reverse, and 0 if they are not opposed."""
    one, other = first.meaning.terms, second.meaning.terms
    if is_neutral(first) or is_neutral(second):
        return 0
    sides = [
        {_poles()[word] for word in terms - rival if word in _poles()} for terms, rival in ((one, other), (other, one))
    ]
    if (NOT in one) != (NOT in other):
        negative, positive = (one, other) if NOT in one else (other, one)
        denied = negative - {NOT} - terms_in(vocabulary.REPORTING)
        return (-1 if NOT in one else 1) if denied <= positive and (not denied or not any(sides)) else 0
    for question, side in sorted(sides[0]):
        if (question, -side) in sides[1] and _same_object(one, other):
            return side
    return 0


def _same_object(one: Terms, other: Terms) -> bool:
    plain = _poles().keys() | terms_in(vocabulary.DEGREES | vocabulary.REPORTING | PRONOUN_OBJECTS)
    smaller, larger = sorted((one - plain, other - plain), key=len)
    return smaller <= larger


def is_ballot(share: Share) -> bool:
    return term(head_noun(share.whole_words)) in terms_in(vocabulary.BALLOT)


@lru_cache(CACHED)
def dimension(words: str) -> str | None:
    """The one way of dividing people that the words name, if any."""
    if _age_band(words):
        return "age"
    kinds = [kind for kind, values in vocabulary.DIMENSIONS.items() if terms_of(words) & terms_in(values)]
    return kinds[0] if len(kinds) == 1 else None


def _age_band(words: str) -> tuple[int, int] | None:
    words = words.lower()
    if found := re.search(r"\b(\d\d?)(?: ?(?:to|and|[-–]) ?)(\d\d?)\b(?! ?(?:hours|minutes|days|employees))", words):
        return int(found[1]), int(found[2])
    if found := re.search(r"\b(?:under|younger than)(?: the age of|[ -]age)?[ -](\d\d?)s?\b", words):
        return 0, int(found[1])
    found = re.search(r"\b(?:over|older than)[ -](\d\d)s?\b|\b(\d\d)(?:\+|[a-z ]* (?:and|or) (?:over|older))", words)
    return (int(found[1] or found[2]), 200) if found else None


def are_exclusive(row: list[Share]) -> bool:
    """`row` holds shares of one whole at one date, in reading order."""
    if len(row) < 2 or any(share.nested for share in row[1:]) or any(share.part is None for share in row):
        return False
    passage = " ".join({share.spot.sentence: share.sentence_words for share in row}.values())
    answers = [share for share in row if not is_neutral(share)]
    figures = [share.figure for share in row]
    total = sum(figure.value for figure in figures)
    if SEVERAL_ANSWERS.search(passage) or len({share.part for share in row}) < len(row) or total > MOST_OF_A_BALLOT:
        return False
    if (is_remainder(row[-1]) and makes_100(figures)) or _are_answers(answers):
        return True
    if any(_contains(one, other) for one, other in combinations(answers[:20], 2)):
        return False
    if re.search(r"\b(?:nation|country)['’]s", row[0].whole_words) and re.search(r" in [A-Z]", row[-1].part_words):
        return False  # each part's own nation
    kinds = {dimension(share.part_words) for share in answers}
    if all(is_ballot(share) for share in row) or _is_a_race(row, answers, passage):
        return not kinds & {"sex", "age", "race"} or _one_kind(answers)
    if not fits_100(figures) and (total > MOST_OF_A_MAKE_UP or _has_subtotal(row)):
        return False
    if kinds != {None}:
        return _one_kind(answers) and _only_name_a_kind(answers)
    divides = MAKE_UP.search(passage) or _takes_one_answer(row)
    holds = re.search(rf"{re.escape(row[0].part_words)} (?:ha[sd]|have|took|takes?|won) {HEDGES}$", row[0].spot.before)
    if divides or (_is_stuff(row[0].whole_words) and (holds or SUPPLIES.search(passage))):
        return fits_100(figures) or _is_plain_list(row)
    return False


def _takes_one_answer(row: list[Share]) -> bool:
    """The cue must govern every part: it comes before them, or opens a list of short items."""
    items = all(len(share.part_words.split()) <= 3 or ONE_ANSWER.search(share.part_words) for share in row[1:])
    return bool(ONE_ANSWER.search(row[0].spot.before) or (items and ONE_ANSWER.search(row[0].part_words)))


def _is_a_race(row: list[Share], answers: list[Share], passage: str) -> bool:
    """True of a poll of names, in which each person backs one."""
    named = all(share.part_words[0].isupper() and len(share.part_words.split()) <= 4 for share in answers)
    return named and bool(RACE.search(passage)) and not re.search(r"approv|favou?rab|rating|trust", passage)


def _has_subtotal(row: list[Share]) -> bool:
    values = [share.figure.value for share in row[:20]]
    runs = [(start, end) for start in range(len(values)) for end in range(start + 2, len(values) + 1)]
    beside = ((start, end, values[max(start - 1, 0) : start] + values[end : end + 1]) for start, end in runs)
    return any(
        abs(sum(values[start:end]) - value) <= 0.5 for start, end, values_beside in beside for value in values_beside
    )


def _is_plain_list(row: list[Share]) -> bool:
    """True of "coal 36%, gas 22% and wind 9%": one figure after another, with little but a name between them."""
    for first, second in pairwise(row):
        gap = second.spot.before[-(second.figure.start - first.figure.end) :]
        spare = gap.replace(first.whole_words, "").replace(first.part_words, "").replace(second.part_words, "")
        if spare == gap or len(spare.split()) > 7 or len(second.part_words.split()) > 5:
            return False
    return True


def _are_answers(answers: list[Share]) -> bool:
    """One for and one against, or a scale on which each side's steps are told apart by degree."""
    if len(answers) == 1:
        return bool(answers[0].meaning.terms & _poles().keys())
    if not 2 <= len(answers) <= 4:
        return False
    if len(answers) == 2:
        return opposition(*answers) != 0
    degrees = terms_in(vocabulary.DEGREES)
    for one, other in combinations(answers, 2):
        steps = [share.meaning.terms & degrees for share in (one, other)]
        graded = all(steps) and not steps[0] & steps[1] and _same_object(one.meaning.terms, other.meaning.terms)
        if not graded and not opposition(one, other):
            return False
    return True


def _contains(one: Share, other: Share) -> bool:
    first, second = one.meaning.terms, other.meaning.terms
    return (
        first <= second
        or second <= first
        or bool((first ^ second) & terms_in(vocabulary.UMBRELLAS) - _peers(one, other))
    )


def _peers(one: Share, other: Share) -> Terms:
    """Umbrella words that cannot take in the other part: "Christian" beside "Muslim", "renewables" beside "coal"."""
    inside = {"christian": "catholic protestant orthodox", "renewable": "wind solar hydro", "fossil": "coal gas oil"}
    both = one.meaning.terms | other.meaning.terms
    return frozenset(term(word) for word, members in inside.items() if not both & terms_of(members))


def _one_kind(answers: list[Share]) -> bool:
    kinds = {dimension(share.part_words) for share in answers}
    if kinds == {"age"}:
        bands = sorted(band for share in answers if (band := _age_band(share.part_words)))
        return all(one[1] <= other[0] for one, other in combinations(bands, 2))
    return len(kinds) == 1 or (len(kinds - {None}) == 1 and bool(MAKE_UP.search(answers[0].spot.before)))


def _only_name_a_kind(answers: list[Share]) -> bool:
    """True of "are women" and "identify as Hindu", but not of "trust women" beside "trust men"."""
    plain = terms_in(
        word_set("identify american own over under between pacific two more").union(*vocabulary.DIMENSIONS.values())
    )
    extra = [{word for word in share.meaning.terms - plain if not word.isdigit()} for share in answers]
    return not any(extra) or bool(MAKE_UP.search(answers[0].spot.before) or SUPPLIES.search(answers[0].sentence_words))


def _is_stuff(whole: str) -> bool:
    """True of a whole such as power or revenue, each unit of which goes one way."""
    head = head_noun(whole)
    return bool(head) and not is_people(whole) and (not is_plural(head) or term(head) in terms_in(vocabulary.MEASURES))
