from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest
from ninja import Query, Router

from extractor.grouping import chart_keys
from infographix.articles.api import presenting, schemas
from infographix.articles.api.articles import ARTICLE
from infographix.articles.api.authentication import caller
from infographix.articles.api.schemas import or_error
from infographix.articles.services import access, revisions
from infographix.editing import read_edit

router = Router(tags=["Corrections"])
CHANGED = or_error(200, schemas.Article)


@router.patch(f"{ARTICLE}/figures/{{int:index}}", response=CHANGED, operation_id="correct_figure")
def correct_figure(request: HttpRequest, article_id: UUID, index: int, body: schemas.FigureChanges) -> Any:
    article = access.get_article(caller(request), article_id)
    if index >= len(revisions.starting_from(article, body.revision).analysis.figures):
        raise Http404
    revisions.edit(
        article, caller(request), body.revision, read_edit({"op": "correct", "figure": index, **_sent(body)})
    )
    return presenting.detail(request, article)


@router.patch(f"{ARTICLE}/charts/{{slug:key}}", response=CHANGED, operation_id="change_chart")
def change_chart(request: HttpRequest, article_id: UUID, key: str, body: schemas.ChartChoices) -> Any:
    article = access.get_article(caller(request), article_id)
    if key not in chart_keys(revisions.starting_from(article, body.revision).analysis):
        raise Http404
    revisions.edit(article, caller(request), body.revision, read_edit({"op": "chart", "chart": key, **_sent(body)}))
    return presenting.detail(request, article)


@router.post(f"{ARTICLE}/edits", response=CHANGED, operation_id="edit")
def edit(request: HttpRequest, article_id: UUID, body: schemas.Edits) -> Any:
    """Anything that the page can do. The edits are applied in order and saved as one revision, or not at all."""
    article = access.get_article(caller(request), article_id)
    revisions.edit(article, caller(request), body.revision, *body.edits)
    return presenting.detail(request, article)


@router.get(f"{ARTICLE}/revisions", response=or_error(200, schemas.Revisions), operation_id="history")
def history(request: HttpRequest, article_id: UUID, page: Query[schemas.Page]) -> Any:
    """Newest first."""
    article = access.get_article(caller(request), article_id)
    items = [
        {
            "number": row.number,
            "author": row.author and row.author.username,
            "created_at": row.created_at,
            "summary": row.summary,
        }
        for row in page.of(revisions.history(article))
    ]
    return {"count": article.revision_number, "items": items}


@router.post(f"{ARTICLE}/revisions/{{int:number}}/restore", response=CHANGED, operation_id="restore")
def restore(request: HttpRequest, article_id: UUID, number: int, body: schemas.Based) -> Any:
    """Saves a copy of an earlier revision as the latest."""
    article = access.get_article(caller(request), article_id)
    revisions.restore(article, caller(request), body.revision, number)
    return presenting.detail(request, article)


def _sent(body: schemas.Based) -> dict[str, Any]:
    return body.model_dump(exclude_unset=True, exclude={"revision"})
