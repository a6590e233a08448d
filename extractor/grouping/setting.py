"""The words around a share that narrow it without being in its spans: a place, a date, a source, a condition."""

import re

from extractor.grouping import vocabulary
from extractor.grouping.dates import MONTH, YEAR
from extractor.grouping.lexicon import DETERMINERS, PREPOSITIONS, is_known, word_set
from extractor.grouping.meaning import Terms, terms_in, terms_of
from extractor.grouping.passages import Passages
from extractor.grouping.shares import NAME, Share

NARROWING = re.compile(
    r"\b(?:in|among|amongst|at|during|for|across|outside|within|after|before|under|without|on|over|by|if|when|once|where|"
    r"excluding|including|counting|since|until)\b((?: [^\s,;:.()§]+){1,4})",
    re.IGNORECASE,
)
ANOTHER_CASE = re.compile(
    r"\b(?:^but|^yet|however|actual(?:ly)?|really|in (?:fact|reality)|previous(?:ly)?|earlier|later|"
    r"then|once|ago|last|next|another|"
    r"separate|rival|different|second|elsewhere|there|here|contrast|compar\w+|would|could|will|expect\w*|forecast\w*|"
    r"target|guess\w*|thinks?|thought|revis\w+|correct\w*|nationally|nationwide|globally|worldwide|locally)\b",
    re.IGNORECASE,
)
DOCUMENTS = word_set(
    "report study research figure data finding result analysis fact example instance average summary conclusion "
    "statement release latest new publish section page short"
)
EVERYWHERE = word_set("nationally nationwide globally worldwide")
LINKING = word_set(
    "contrast comparison addition particular general turn time hand end meantime case practice reality theory term "
    "word way sense part balance surface paper least first last response view light spite"
)
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | vocabulary.EMPTY | word_set("but yet however we he she i while when")


def same_setting(first: Share, second: Share, passages: Passages, *, strictly: bool) -> bool:
    """Strictly, nothing may hint that they are two facts. Loosely, nothing may show it."""
    asides = [_around(first), _around(second)]
    lead_ins = [passages.lead_in(share.spot) for share in (first, second)]
    if first.spot.sentence + 1 == second.spot.sentence:
        lead_ins[1] = ""
    one, other = (_names(aside) or _names(lead_in) for aside, lead_in in zip(asides, lead_ins, strict=True))
    if one and other and not one & other:
        return False
    one, other = (
        _narrowing(aside) | _dates(aside) | _narrowing(_fronted(lead_in)) | _dates(lead_in)
        for aside, lead_in in zip(asides, lead_ins, strict=True)
    )
    if not strictly:
        return not (one and other) or bool(one & other)
    hints = [{word.lower() for word in ANOTHER_CASE.findall(aside)} for aside in asides]
    return one == other and hints[0] - EVERYWHERE <= hints[1] <= hints[0]


def fronted_setting(share: Share) -> Terms:
    """What a sentence opens by naming, as in "In Leeds, ..."."""
    return _narrowing(_fronted(_around(share)))


def scene_of(share: Share) -> str:
    """An opening phrase that narrows a share and is in none of its spans: "In the run-off", "On schools"."""
    found = re.match(r"(?:In|At|On|During|Over) ([^,\d%]{3,40}),", share.spot.before)
    named = _narrowing(found[0]) if found else frozenset()
    said = terms_of(f"{share.whole_words} {share.part_words} {share.when_words}")
    return found[0][:-1] if found and named - terms_in(LINKING) and not named & said else ""


def _around(share: Share) -> str:
    words = f"{share.spot.before}§{share.spot.after}"
    for span in (share.figure.part, share.figure.whole, share.figure.when):
        words = words.replace(span.reads, "§") if span and span.reads else words
    return words


def _fronted(sentence: str) -> str:
    found = NARROWING.match(re.sub(r"^(?:But|And|Meanwhile),? ", "", sentence))
    return found[0] if found else ""


def _narrowing(words: str) -> Terms:
    named = terms_of(" ".join(NARROWING.findall(words)))
    return named - terms_in(DOCUMENTS) - terms_in(vocabulary.SAMPLE)


def _dates(words: str) -> Terms:
    return frozenset(YEAR.findall(words)) | {month for month in MONTH.findall(words.lower()) if month != "may"}


def _names(words: str) -> Terms:
    names = []
    for found in re.finditer(NAME, words):
        first, _, rest = found[0].partition(" ")
        ordinary = found.start() == 0 and (is_known(first.lower()) or first.lower() in FUNCTION_WORDS)
        names.append(rest if ordinary else found[0])
    return terms_of(" ".join(names))
