"""Who may see an article. Whoever can see one can correct it; only its author shares or deletes it."""

from uuid import UUID

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from infographix.accounts.roles import is_editor
from infographix.articles.models import Article, Stage


def visible_to(user: User, *, deleted: bool = False) -> QuerySet[Article]:
    articles = Article.objects.select_related("author", "job").defer("job__text")
    if deleted:
        return articles.filter(author=user, deleted_at__isnull=False)
    named = Article.shared_with.through.objects.filter(user=user).values("article")
    allowed = Q(author=user) | Q(shared=True) | Q(pk__in=named)
    if is_editor(user):
        allowed |= ~Q(stage=Stage.DRAFT)
    return articles.filter(allowed, deleted_at=None)


def get_article(user: User, article_id: UUID | str, *, deleted: bool = False) -> Article:
    """Someone else's private article is not found, just as if there were none."""
    return get_object_or_404(visible_to(user, deleted=deleted), pk=article_id)


def is_author(user: User, article: Article) -> bool:
    return article.author_id == user.pk


def require_author(user: User, article: Article, action: str) -> None:
    if not is_author(user, article):
        raise PermissionDenied(f"Only the article's author can {action}.")


def require_editor(user: User, action: str) -> None:
    if not is_editor(user):
        raise PermissionDenied(f"Only an editor can {action}.")


def lock(article: Article) -> None:
    """Holds the article until the transaction ends, and brings its changing fields up to date."""
    latest = get_object_or_404(Article.objects.select_for_update(no_key=True), pk=article.pk)
    article.revision_number, article.stage = latest.revision_number, latest.stage
