"""One change from the page's queue, made into a revision."""

from typing import Annotated, Any, Literal, Self

from django.contrib.auth.models import User
from pydantic import BaseModel, Field, model_validator

from infographix.articles.models import Article, Revision
from infographix.articles.services import revisions
from infographix.editing import Snapshot, apply, read_edit, rebase, summarise

Number = Annotated[int, Field(ge=1, lt=2**31)]


class Restore(BaseModel):
    """Undo and redo are restores too. `of` is the revision whose change they take back or repeat."""

    to: Number
    verb: Literal["Undid", "Redid"] | None = None
    of: Number | None = None


class Change(BaseModel):
    revision: Number  # the latest that the sender knows of
    seen: Number | None = None  # the one on screen when the edit was made
    edit: dict[str, Any] | None = None
    restore: Restore | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.edit is None) == (self.restore is None):
            raise ValueError("send either an edit or a restore")
        return self


def save(article: Article, user: User, change: Change) -> Revision:
    """Returns the revision that holds the change. Sending it twice, as after a lost answer, saves it once."""
    if change.revision > article.revision_number:
        revisions.require_latest(article, change.revision)
    base = revisions.get(article, change.revision)
    snapshot, summary = _outcome(article, base, change)
    if change.revision < article.revision_number:
        following = revisions.get(article, change.revision + 1)
        if following.author == user and following.snapshot == snapshot:
            return following
    elif snapshot == base.snapshot:
        return base
    saved = revisions.save(article, user, change.revision, snapshot, summary)
    saved.snapshot = snapshot  # spares reading back what was just written
    return saved


def _outcome(article: Article, base: Revision, change: Change) -> tuple[Snapshot, str]:
    if restore := change.restore:
        snapshot = revisions.get(article, restore.to).snapshot
        if restore.verb and restore.of:
            return snapshot, f"{restore.verb}: {revisions.get(article, restore.of).summary}"
        return snapshot, f"Restored revision {restore.to}"
    edit = read_edit(change.edit)
    if change.seen not in (None, base.number):
        edit = rebase(edit, revisions.get(article, change.seen).snapshot, base.snapshot)
    return apply(base.snapshot, edit), summarise(base.snapshot, edit)
