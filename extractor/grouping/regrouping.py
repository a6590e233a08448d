"""The steps from figures to groups, in order."""

from collections import Counter
from dataclasses import replace

from extractor import checks
from extractor.facts import Analysis, Group
from extractor.grouping.arrangement import Arrangement
from extractor.grouping.clusters import cluster
from extractor.grouping.exclusive import are_exclusive
from extractor.grouping.passages import Passages
from extractor.grouping.restating import restatements
from extractor.grouping.shapes import grouped_by, rows_of
from extractor.grouping.shares import Share, read_shares


def regroup(analysis: Analysis, arrangement: Arrangement | None = None) -> Analysis:
    """Fills in `restates`, `groups` and `checks` afresh from the figures and the editor's arrangement."""
    arrangement = arrangement or Arrangement()
    passages = Passages(analysis)
    shares = read_shares(analysis, passages)
    pointers = restatements(shares, passages)
    facts = {share.index: share for share in charted(shares, pointers)}
    memberships = arrangement.replay([share.index for share in members] for members in cluster(list(facts.values())))
    rulings = arrangement.exclusive_in(memberships)
    groups = []
    for place, indexes in enumerate(memberships):
        members = sorted((facts[index] for index in indexes), key=lambda share: share.spot.offset)
        by = grouped_by(members)
        rows = [row for row in rows_of(members, by) if len(row) > 1]
        groups.append(Group(by, rulings.get(place, bool(rows) and all(map(are_exclusive, rows))), indexes))
    figures = tuple(
        figure if figure.restates == pointers.get(index) else replace(figure, restates=pointers.get(index))
        for index, figure in enumerate(analysis.figures)
    )
    grouped = replace(analysis, figures=figures, groups=tuple(groups))
    return replace(grouped, checks=checks.check_copy(grouped, shares, passages))


def charted(shares: list[Share], pointers: dict[int, int]) -> list[Share]:
    """One share for each fact. A fact said twice stands where it has most company, with any date it was given."""
    company = Counter(share.spot.sentence for share in shares if share.index not in pointers)
    facts = {share.index: share for share in shares if share.index not in pointers}
    most = {index: company[share.spot.sentence] - 1 for index, share in facts.items()}
    for mention in shares:
        if mention.index in pointers:
            fact = facts[pointers[mention.index]]
            if mention.spot.sentence != fact.spot.sentence and company[mention.spot.sentence] > most[fact.index]:
                most[fact.index] = company[mention.spot.sentence]
                fact = replace(fact, spot=mention.spot, whole=mention.whole, part=mention.part)
            if (
                fact.when is None
                and mention.when
                and (mention.when.year or mention.spot.sentence == fact.spot.sentence)
            ):
                fact = replace(fact, when=mention.when, when_words=mention.when_words)
            facts[fact.index] = fact
    return sorted(facts.values(), key=lambda share: share.spot.offset)
