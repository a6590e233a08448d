"""Finding articles by the starts of their words, through FTS5 on SQLite and a GIN index on PostgreSQL.

Words are split and folded here, so that both databases find the same. The first migration makes the indexes.
"""

import re
import unicodedata

from django.db import connection
from django.db.models.expressions import RawSQL

from infographix.articles.models import Article, Vocabulary

LONGEST_WORD = 40
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def words_in(text: str) -> list[str]:
    folded = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return sorted({word[:LONGEST_WORD] for word in _WORD.findall(folded)})


def update(article: Article, text: str) -> None:
    words = " ".join(words_in(f"{article.title} {text}"))
    Vocabulary.objects.update_or_create(article=article, defaults={"words": words})


def having(words: list[str]) -> RawSQL:
    """The ids of the articles that have a word starting with each of `words`, which come from `words_in`."""
    if connection.vendor == "sqlite":
        found = "id IN (SELECT rowid FROM articles_fts WHERE articles_fts MATCH %s)"
        query = " ".join(f'"{word}"*' for word in words)
    else:
        # The subquery hides the words from the planner, which for a common one would unpack every vector instead.
        found = "vector @@ (SELECT %s::tsquery)"
        query = " & ".join(f"'{word}':*" for word in words)
    return RawSQL(f"SELECT article_id FROM articles_vocabulary WHERE {found}", [query])
