"""Files that leave the desk. Each is recorded, so that its chart can later be flagged as out of date."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from extractor.errors import InputError
from extractor.training.corpus import dump_corpus, passages_of
from infographix.articles.models import Article, Revision, Stage
from infographix.articles.services import access, charts, house_style, review, revisions
from infographix.charts import export
from infographix.charts.download import Download
from infographix.charts.spec import ChartSpec

MOST_CHARTS_IN_A_ZIP = 100  # it is built in memory


@dataclass(frozen=True)
class Order:
    """Who wants a file, and from which revision (the latest if None). A preview is not recorded."""

    article: Article
    user: User
    revision: int | None = None
    preview: bool = False

    def source(self) -> Revision:
        return revisions.current(self.article) if self.revision is None else revisions.get(self.article, self.revision)

    def record(self, revision: Revision, specs: list[ChartSpec]) -> None:
        if not self.preview:
            review.record_export(self.article, self.user, revision.snapshot.analysis, [spec.key for spec in specs])


def chart(order: Order, key: str, format: str, **options: Any) -> Download:
    revision = order.source()
    spec = charts.chart_of(revision, key)
    download = export.export(spec, format, house=house_style.current(), **options)
    order.record(revision, [spec])
    return download


def poster(order: Order, format: str, width: int | None, size: str | None) -> Download:
    revision = order.source()
    specs, options = charts.poster_of(order.article, revision)
    options |= {"width": width, "size": size or options["size"], "house": house_style.current()}
    download = export.export_poster(_some(specs), format, **options)
    order.record(revision, specs)
    return download


def all_charts(order: Order, with_sentences: bool) -> Download:
    revision = order.source()
    specs = _some(charts.charts_of(revision))
    if len(specs) > MOST_CHARTS_IN_A_ZIP:
        raise InputError(f"A zip holds at most {MOST_CHARTS_IN_A_ZIP} charts. Download these {len(specs)} one by one.")
    download = export.export_all(
        specs, name=order.article.title, house=house_style.current(), with_sentences=with_sentences
    )
    order.record(revision, specs)
    return download


def corpus(user: User | None) -> Iterator[str]:
    """Each approved article as it was approved, in the training format. None is whoever runs the command line."""
    articles: QuerySet[Article] = Article.objects.filter(stage=Stage.APPROVED, deleted_at=None).order_by("created_at")
    if user is not None:
        access.require_editor(user, "export the approved articles")
    approvals = (approval for article in articles if (approval := review.approval(article)))
    return (
        dump_corpus(passages_of(approval.revision.snapshot.analysis, str(approval.article.pk), "newsroom"))
        for approval in approvals
    )


def _some(specs: list[ChartSpec]) -> list[ChartSpec]:
    if not specs:
        raise InputError("The article has no charts.")
    return specs
