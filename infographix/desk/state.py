"""Everything that the page shows, as JSON."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from django.contrib.auth.models import User

from extractor.facts import ROLES, Figure, Span
from extractor.grouping import chart_keys
from infographix.articles.models import Article, Revision, Stage
from infographix.articles.services import house_style, jobs, review
from infographix.charts.choices import ChartChoices
from infographix.charts.choosing import uncharted
from infographix.charts.forms import FORM_LABELS
from infographix.charts.layout import lay_out
from infographix.charts.plotly_figure import to_plotly
from infographix.charts.spec import ChartSpec
from infographix.desk.tokens import Tokens, digest
from infographix.editing import Snapshot

Json = dict[str, Any]

SPEC_FIELDS = ("key", "form", "reason", "headline", "subtitle", "caption", "source", "note", "alt", "icon", "theme")
MORE_SPEC_FIELDS = ("size", "weak", "needs_topic", "warnings")
DATUM_FIELDS = ("figure", "label", "series", "printed", "highlighted")
FIGURE_FIELDS = (
    "value",
    "high",
    "qualifier",
    "kind",
    "confidence",
    "restates",
    "value_edited",
    "reviewed",
    "dismissed",
)


def pulse(article: Article) -> Json:
    """The little that an open page polls, to learn whether it should fetch the rest."""
    return {
        "revision": article.revision_number,
        "title": article.title,
        "stage": article.stage,
        "job": jobs.progress(article),
    }


def page_state(article: Article, user: User, revision: Revision, specs: list[ChartSpec], known_text: str = "") -> Json:
    """The words are left out if the page already has those with the digest `known_text`."""
    snapshot = revision.snapshot
    analysis, choices, news = snapshot.analysis, snapshot.choices, snapshot.news
    tokens = Tokens(analysis)
    return {
        **pulse(article),
        "saved": revision_json(revision),
        "stages": review.allowed_stages(article, user),
        "stage_changes": [
            {"stage": Stage(change.stage).label, "by": change.by_name, "at": change.at}
            for change in review.stage_changes(article)
        ],
        "text_digest": tokens.digest,
        "text": None if tokens.digest == known_text else tokens.to_json(),
        "figures": [_figure(figure, tokens) for figure in analysis.figures],
        "charts": _charts(snapshot, specs, review.out_of_date(article, analysis)),
        "uncharted": [asdict(entry) for entry in uncharted(analysis)],
        "checks": [asdict(check) | {"dismissed": choices.is_dismissed(check)} for check in analysis.checks],
        "warnings": analysis.warnings,
        "date": choices.date,
        "news": news
        and {
            "sentences": [tokens.sentence_starting(at) for at in news.sentences if at < len(analysis.sentences)],
            "lost": news.lost,
        },
    }


def revision_json(revision: Revision) -> Json:
    return {
        "number": revision.number,
        "summary": revision.summary,
        "by": revision.author_name,
        "at": revision.created_at,
    }


def plots(specs: Collection[ChartSpec], width: int) -> Json:
    """Plotly figures by the digest of their chart."""
    house = house_style.current() if specs else None
    scenes = {digest(spec): lay_out(spec, width, house=house) for spec in specs}
    return {name: {"figure": to_plotly(scene), "warnings": scene.warnings} for name, scene in scenes.items()}


def _figure(figure: Figure, tokens: Tokens) -> Json:
    def span_json(span: Span | None) -> Json | None:
        return {"reads": span.reads, "words": tokens.covering(span)} if span else None

    return {
        "reads": figure.reads,
        "words": tokens.covering(figure),
        **{role: span_json(figure.span(role)) for role in ROLES},
        **_fields(figure, FIGURE_FIELDS),
    }


def _charts(snapshot: Snapshot, specs: list[ChartSpec], out_of_date: dict[str, str]) -> list[Json]:
    groups = dict(zip(chart_keys(snapshot.analysis), snapshot.analysis.groups, strict=True))
    choices = snapshot.choices.by_key(snapshot.analysis)
    return [
        {
            **_fields(spec, SPEC_FIELDS + MORE_SPEC_FIELDS),
            "digest": digest(spec),
            "forms": [{"name": form, "label": FORM_LABELS[form]} for form in spec.forms],
            "data": [_fields(datum, DATUM_FIELDS) for datum in spec.data],
            "figures": groups[spec.key].figures,
            "exclusive": groups[spec.key].exclusive,
            "choices": asdict(choices.get(spec.key, ChartChoices())),
            "out_of_date": out_of_date.get(spec.key),
        }
        for spec in specs
    ]


def _fields(record: object, names: tuple[str, ...]) -> Json:
    return {name: getattr(record, name) for name in names}
