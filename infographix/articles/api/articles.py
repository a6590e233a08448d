from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from ninja import Header, Query, Router, Status
from pydantic import Field

from infographix.articles.api import presenting, schemas
from infographix.articles.api.authentication import caller
from infographix.articles.api.schemas import or_error
from infographix.articles.services import access, library, review, submission

router = Router(tags=["Articles"])
ARTICLE = "/articles/{uuid:article_id}"


class Search(schemas.Page):
    q: str = Field("", description="Each word must start a word of the title or the text.")
    stage: schemas.Stage | None = None
    status: schemas.Status | None = None
    mine: bool = False
    deleted: bool = Field(False, description="List your deleted articles instead.")


@router.post("/articles", response=or_error(202, schemas.Accepted), operation_id="submit", url_name="articles")
def submit(
    request: HttpRequest,
    response: HttpResponse,
    body: schemas.Submission,
    key: str = Header("", alias="Idempotency-Key", description="A repeat with this key gives the same article."),
) -> Any:
    article = submission.submit(caller(request), body.text, body.title, key)
    response["Location"] = reverse("api:article", args=[article.pk])
    return Status(202, {"id": article.pk})


@router.get("/articles", response=or_error(200, schemas.Articles), operation_id="list", url_name="articles")
def list_articles(request: HttpRequest, query: Query[Search]) -> Any:
    """The articles that you may see, latest change first."""
    filters = query.model_dump(include={"stage", "status", "mine", "deleted"}, exclude_none=True)
    found = library.search(caller(request), query.q, **filters)
    return {"count": found.count(), "items": [presenting.summary(article) for article in query.of(found)]}


@router.get(ARTICLE, response=or_error(200, schemas.Article), operation_id="read", url_name="article")
def read(request: HttpRequest, article_id: UUID) -> Any:
    return presenting.detail(request, access.get_article(caller(request), article_id))


@router.patch(ARTICLE, response=or_error(200, schemas.Article), operation_id="change", url_name="article")
def change(request: HttpRequest, article_id: UUID, body: schemas.ArticleChanges) -> Any:
    """Renames, shares, sends for review or approves. All of the changes are made, or none."""
    user = caller(request)
    article = access.get_article(user, article_id)
    with transaction.atomic():
        if body.title is not None:
            library.rename(article, body.title)
        if body.shared is not None or body.shared_with is not None:
            library.share(article, user, everyone=body.shared, usernames=body.shared_with)
        if body.stage is not None:
            review.set_stage(article, user, body.stage, body.revision)
    return presenting.detail(request, article)


@router.delete(ARTICLE, response=or_error(204, None), operation_id="delete", url_name="article")
def delete(request: HttpRequest, article_id: UUID, forever: bool = False) -> Any:
    """Can be undone for 30 days, unless it is `forever`."""
    user = caller(request)
    binned = forever and access.visible_to(user, deleted=True).filter(pk=article_id).exists()
    (library.erase if forever else library.delete)(access.get_article(user, article_id, deleted=binned), user)
    return Status(204, None)


@router.post(f"{ARTICLE}/undelete", response=or_error(200, schemas.Article), operation_id="undelete")
def undelete(request: HttpRequest, article_id: UUID) -> Any:
    article = access.get_article(caller(request), article_id, deleted=True)
    library.undelete(article, caller(request))
    return presenting.detail(request, article)


@router.post(f"{ARTICLE}/analyse", response=or_error(202, schemas.Accepted), operation_id="analyse")
def analyse(request: HttpRequest, article_id: UUID, body: schemas.NewText) -> Any:
    """Analyses revised text, or the same text again, as after a failure. Corrections carry over."""
    article = access.get_article(caller(request), article_id)
    submission.revise(article, caller(request), body.text, body.revision)
    return Status(202, {"id": article.pk})
