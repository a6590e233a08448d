"""What the database holds of an article now, whatever has been saved since it was loaded."""

from extractor.grouping import find_chart
from infographix.articles.models import Article
from infographix.articles.services import charts, revisions

LOANS, HEATING, FERRY = 0, 3, 4  # a figure of each of the sample article's charts


def latest(article):
    return revisions.current(Article.objects.get(pk=article.pk))


def key_of(article, figure):
    return find_chart(latest(article).snapshot.analysis, [figure])


def chart(article, figure):
    return charts.chart_of(latest(article), key_of(article, figure))
