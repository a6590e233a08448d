"""Finding, naming, sharing and deleting articles."""

from collections.abc import Iterable
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from extractor.errors import InputError
from infographix.articles import word_index
from infographix.articles.models import Article, Job
from infographix.articles.services import access
from infographix.storable import one_line, storable

KEPT_AFTER_DELETION = timedelta(days=30)
MOST_SEARCH_WORDS = 10


def search(
    user: User, query: str = "", *, stage: str = "", status: str = "", mine: bool = False, deleted: bool = False
) -> QuerySet[Article]:
    """Latest change first. Every word of `query` must start a word of the title or the text."""
    articles = access.visible_to(user, deleted=deleted)
    terms = storable(query[:200]).split()[:MOST_SEARCH_WORDS]
    if words := word_index.words_in(" ".join(terms)):
        articles = articles.filter(pk__in=word_index.having(words))
    for term in terms:
        if "%" in term or not word_index.words_in(term):  # the index holds no signs, and "30%" should not find "300"
            articles = articles.filter(Q(title__icontains=term) | Q(job__text__icontains=term))
    if stage:
        articles = articles.filter(stage=storable(stage))
    if status:
        articles = articles.filter(job__status=storable(status))
    return articles.filter(author=user) if mine else articles


@transaction.atomic
def rename(article: Article, title: str) -> None:
    title = one_line(title, 200)
    if not title:
        raise InputError("A title cannot be empty.")
    article.title, article.updated_at = title, timezone.now()
    article.save(update_fields=["title", "updated_at"])
    word_index.update(article, Job.objects.get(pk=article.pk).text)


@transaction.atomic
def share(article: Article, user: User, *, everyone: bool | None, usernames: Iterable[str] | None) -> None:
    """Replaces whom the article is shared with. None leaves that half as it is."""
    access.require_author(user, article, "share it")
    if usernames is not None:
        names = {storable(name) for name in usernames}
        people = list(User.objects.filter(username__in=names))
        if unknown := names - {person.username for person in people}:
            raise InputError(f"There is no user named {one_line(min(unknown), 150)!r}.")
        article.shared_with.set(people)
    if everyone is not None:
        article.shared = everyone
        article.save(update_fields=["shared"])


def delete(article: Article, user: User) -> None:
    """Hides the article and its embeds. `undelete` brings them back until `purge` has removed them."""
    access.require_author(user, article, "delete it")
    article.deleted_at = timezone.now()
    article.save(update_fields=["deleted_at"])


def undelete(article: Article, user: User) -> None:
    access.require_author(user, article, "bring it back")
    article.deleted_at = None
    article.save(update_fields=["deleted_at"])


@transaction.atomic
def erase(article: Article, user: User) -> None:
    """Removes the article and all its revisions for good."""
    access.require_author(user, article, "delete it")
    access.lock(article)  # first, as the worker does, so that the two cannot deadlock
    article.delete()


def purge() -> None:
    Article.objects.filter(deleted_at__lt=timezone.now() - KEPT_AFTER_DELETION).delete()
