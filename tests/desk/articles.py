"""Small articles with known spans, so that tests of editing do not depend on the model."""

import re
from dataclasses import replace

from extractor.grouping import regroup
from tests.grouping.tagging import tagged

RENTERS = "In Norvale, 41% of renters cycle to work, while 20% of renters take the bus."
FARMS = "Some 70% of farms in Peru and 55% of farms in Chile are short of water."
SALES = "Sales of pumps rose 5% last year."
FACTS = {
    RENTERS: ["41%|renters|cycle", "20%|renters|take the bus"],  # the first part is cut short, to be corrected
    FARMS: ["70%|farms in Peru|short of water", "55%|farms in Chile|short of water"],
    SALES: ["5%||||change"],
}


def analysed(text, *facts):
    """With sentences, as the worker gives them."""
    sentences = tuple(found.span() for found in re.finditer(r"\S.*?(?:\.(?=\s|$)|$)", text, re.DOTALL))
    return regroup(replace(tagged(text, *facts), sentences=sentences))


def article_of(*sentences, joined_by="\n\n"):
    return analysed(joined_by.join(sentences), *(fact for sentence in sentences for fact in FACTS.get(sentence, [])))


def sample():
    """Figures 0 and 1 share a whole (chart c0), 2 and 3 share a part (c2), and 4 is a change."""
    return article_of(RENTERS, FARMS, SALES)


def place(text, words):
    start = text.index(words)
    return {"start": start, "end": start + len(words)}
