"""What an English word can be, from LemmInflect's table of the SPECIALIST Lexicon."""

import gzip
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Literal

Tense = Literal["base", "past", "participle", "gerund", "third"]
TABLE_ORDER: tuple[Tense, ...] = ("past", "participle", "gerund", "third")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


BE = word_set("am is are was were be been being")
AUXILIARIES = BE | word_set("do does did has have had can cannot could will would shall should may might must")
PREPOSITIONS = word_set(
    "about above across after against along among amongst around as at before behind below between beyond by despite "
    "during for from in inside into near of off on onto outside over per since than through throughout to toward "
    "towards under until upon via with within without"
)
DETERMINERS = word_set("a an the all its their his her our your my this that these those each every any some")
UNMARKED_PLURALS = word_set("people police staff those personnel cattle sheep youth elderly clergy others")


@dataclass
class _Table:
    verbs: dict[str, dict[Tense, str]] = field(default_factory=dict)  # form -> how it can be read -> base
    inflections: dict[tuple[str, Tense], str] = field(default_factory=dict)
    singulars: dict[str, str] = field(default_factory=dict)
    common: set[str] = field(default_factory=set)  # base forms that are written without a capital
    classes: dict[str, set[str]] = field(default_factory=lambda: {"noun": set(), "adj": set(), "adv": set()})


@cache
def _table() -> _Table:
    # The file is read directly because importing lemminflect imports spaCy, which the web process must not load.
    path = Path(str(distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")))
    table = _Table()
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        base, word_class, *columns = line.lower().split(",")
        if line[0].islower():
            table.common.add(base)
        if word_class == "verb":
            table.verbs.setdefault(base, {})["base"] = base
            for tense, column in zip(TABLE_ORDER, columns, strict=True):
                forms = (column or columns[0]).split("/")  # a regular participle is left blank
                table.inflections[base, tense] = forms[0]
                for form in filter(None, forms):
                    table.verbs.setdefault(form, {}).setdefault(tense, base)
        else:
            table.classes[word_class].add(base)
            if word_class == "noun":
                table.singulars.update((form, base) for form in columns[0].split("/") if form not in (base, ""))
    return table


def tenses(word: str) -> dict[Tense, str]:
    """Each way in which a lower-case word can be a verb, with that verb's base form."""
    return _table().verbs.get(word, {})


def inflect(base: str, tense: Tense) -> str:
    return _table().inflections.get((base, tense), base)


def is_noun(word: str) -> bool:
    return word in _table().classes["noun"] or word in _table().singulars


def is_adjective(word: str) -> bool:
    return word in _table().classes["adj"]


def is_adverb(word: str) -> bool:
    return word in _table().classes["adv"]


def is_known(word: str) -> bool:
    return is_noun(word) or is_adjective(word) or is_adverb(word) or bool(tenses(word))


def is_common(word: str) -> bool:
    """False for a name, or a word that the table does not know."""
    return lemma(word) in _table().common or word in PREPOSITIONS | DETERMINERS | AUXILIARIES


def is_plural(word: str) -> bool:
    if word in UNMARKED_PLURALS or word in _table().singulars:
        return True
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "'s")) and not is_known(word)


def lemma(word: str) -> str:
    if word in _table().singulars:
        return _table().singulars[word]
    readings = tenses(word)
    return word if "base" in readings else next(iter(readings.values()), word)
