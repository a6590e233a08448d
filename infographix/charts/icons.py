"""Font Awesome's solid icons: finding them by name, by search, and from a chart's words."""

import json
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from infographix.charts import icon_words

CREDIT = "Icons: Font Awesome Free by Fonticons, Inc. (fontawesome.com), CC BY 4.0"
_FOLDER = files("fontawesomefree") / "static" / "fontawesomefree"


@dataclass(frozen=True)
class Icon:
    name: str
    label: str
    path: str
    width: int
    height: int


CELL = Icon("cell", "Cell", "M8 0H92Q100 0 100 8V92Q100 100 92 100H8Q0 100 0 92V8Q0 0 8 0Z", 100, 100)


@lru_cache(maxsize=2048)
def find_icon(name: str) -> Icon | None:
    if not re.fullmatch(r"[a-z0-9-]{1,64}", name) or not (file := _FOLDER / "svgs" / "solid" / f"{name}.svg").is_file():
        return None
    found = re.search(r'viewBox="0 0 (\d+) (\d+)".* d="([^"]+)"', file.read_text(encoding="utf-8"), re.DOTALL)
    return found and Icon(name, name.replace("-", " ").capitalize(), found[3], int(found[1]), int(found[2]))


@cache
def _search_terms() -> dict[str, frozenset[str]]:
    """Read only for the picker, since the file is large."""
    catalogue = json.loads((_FOLDER / "metadata" / "icons.json").read_bytes())
    return {
        name: frozenset(_words(" ".join(map(str, (entry["label"], *entry["search"]["terms"])))))
        for name, entry in catalogue.items()
        if "solid" in entry["free"]
    }


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def _stems(word: str) -> list[str]:
    """The word and what it may be the plural or a tense of."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
    return [word] + [word[: -len(old)] + new for old, new in endings if word.endswith(old) and len(word) > len(old) + 2]


def _meaning(word: str, table: dict[str, str]) -> str | None:
    return next((table[stem] for stem in _stems(word) if stem in table), None)


def search_icons(query: str, limit: int = 60) -> list[Icon]:
    """The icons that match every word of `query`, best first."""
    words = _words(query)[:8]
    if not words:
        names = list(dict.fromkeys([*icon_words.PEOPLE.values(), *icon_words.THINGS.values(), icon_words.NEUTRAL]))
    else:
        matches = [_matches(word) for word in words]
        common = set(matches[0]).intersection(*matches)
        names = sorted(common, key=lambda name: (-sum(scores[name] for scores in matches), len(name), name))
    return [icon for name in names[:limit] if (icon := find_icon(name))]


def _matches(word: str) -> dict[str, int]:
    stems = set(_stems(word))
    scores = {}
    for name, terms in _search_terms().items():
        parts = name.split("-")
        if name in stems:
            scores[name] = 6
        elif stems.intersection(parts):
            scores[name] = 4
        elif stems & terms:
            scores[name] = 3
        elif any(part.startswith(word) for part in parts):
            scores[name] = 2
        elif any(term.startswith(word) for term in terms):
            scores[name] = 1
    for table in (icon_words.PEOPLE, icon_words.THINGS):
        if chosen := _meaning(word, table):
            scores[chosen] = max(5, scores.get(chosen, 0))
    return scores


@lru_cache(maxsize=512)
def choose_icon(whole: str, part: str) -> str:
    """Each icon stands for one of the whole, so the whole decides. The part says what people do, or fills a gap."""
    name = _counted(whole)
    said = _words(part)
    if not name and ("who" in _words(whole) or re.search(icon_words.HUMAN_VERBS, " ".join(said[:3]))):
        name = icon_words.PERSON
    if name and name != icon_words.PERSON:
        return name
    if re.search(icon_words.NEGATION, part.lower()):
        return name or icon_words.NEUTRAL
    if name:
        return next(filter(None, (_meaning(word, icon_words.DOINGS) for word in said[:3])), name)
    return _counted(part) or icon_words.NEUTRAL


def _counted(phrase: str) -> str | None:
    """The icon for the last known noun before any modifier: "car owners" are people, "company cars" are cars."""
    heads = (_words(head) for head in re.split(icon_words.AFTER_HEAD, phrase.lower()))
    words = next((head for head in heads if head and head[-1] not in icon_words.NOT_HEADS), [])
    for word in reversed(words):
        if name := _meaning(word, icon_words.PEOPLE):
            return icon_words.PERSON if "and" in words or "or" in words else name
        if name := _meaning(word, icon_words.THINGS):
            return name
        if re.search(icon_words.PEOPLE_ENDINGS, word):
            return icon_words.PERSON
    return None
