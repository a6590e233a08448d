from __future__ import annotations

import json
import uuid
from functools import cached_property
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from infographix.accounts.roles import display_name

if TYPE_CHECKING:
    from infographix.editing import Snapshot

USER = settings.AUTH_USER_MODEL


class Stage(models.TextChoices):
    DRAFT = "draft", "Draft"
    IN_REVIEW = "in_review", "In review"
    APPROVED = "approved", "Approved"


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


class Article(models.Model):
    """The small facts that the library lists. The text is on the job, and the analysis in the revisions."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    author = models.ForeignKey(USER, models.PROTECT, related_name="articles")
    title = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)
    revision_number = models.PositiveIntegerField(default=0, help_text="The latest; 0 until the first analysis.")
    share_count = models.PositiveIntegerField(default=0)
    chart_count = models.PositiveIntegerField(default=0)

    stage = models.CharField(max_length=10, choices=Stage, default=Stage.DRAFT)
    shared = models.BooleanField(default=False, help_text="With everyone who can sign in.")
    shared_with = models.ManyToManyField(USER, blank=True, related_name="shared_articles")

    idempotency_key = models.CharField(max_length=64, blank=True, help_text="A digest of the key.")
    request_digest = models.CharField(max_length=64, blank=True)

    # Django adds these; they are declared for the type checker.
    author_id: int
    job: Job
    revisions: models.Manager[Revision]
    stage_changes: models.Manager[StageChange]
    exports: models.Manager[Export]
    embeds: models.Manager[Embed]

    class Meta:
        ordering = ["-updated_at", "id"]
        indexes = [models.Index(fields=["deleted_at", "-updated_at", "id"], name="library_order")]
        permissions = [("approve_article", "Can review and approve articles")]
        constraints = [
            models.UniqueConstraint(
                fields=["author", "idempotency_key"], condition=~models.Q(idempotency_key=""), name="submitted_once"
            )
        ]

    def __str__(self) -> str:
        return str(self.id)  # not the title, which must stay out of logs and the admin

    def get_absolute_url(self) -> str:
        return reverse("desk:article", args=[self.id])

    @property
    def author_name(self) -> str:
        return display_name(self.author)

    @property
    def status(self) -> str:
        return self.job.status

    @property
    def text(self) -> str:
        """As last submitted. The latest revision holds the same text once the job is done."""
        return self.job.text


class Job(models.Model):
    """An article's analysis. This row is the truth: a Celery message is only a wake-up."""

    article = models.OneToOneField(Article, models.CASCADE, primary_key=True)
    requested_by = models.ForeignKey(USER, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    turn = models.BigIntegerField(default=0, help_text="The lowest goes first; authors take turns.")
    queued_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)
    claim = models.UUIDField(null=True, blank=True, help_text="Only the attempt that holds this may finish the job.")
    worker = models.CharField(max_length=100, blank=True)
    lease_until = models.DateTimeField(null=True, blank=True)
    progress = models.PositiveSmallIntegerField(default=0, help_text="In percent.")
    error = models.TextField(blank=True)
    text = models.TextField()  # last, so that SQLite reads the other columns without it

    class Meta:
        indexes = [models.Index(fields=["status", "turn", "queued_at"], name="queue_order")]

    def __str__(self) -> str:
        return f"Analysis of {self.pk}"


class Vocabulary(models.Model):
    """The distinct words of an article's title and text, for `word_index`."""

    article = models.OneToOneField(Article, models.CASCADE)
    words = models.TextField()

    def __str__(self) -> str:
        return f"Words of {self.article}"


class Worker(models.Model):
    """A worker that has lately taken a message from the broker."""

    name = models.CharField(max_length=100, primary_key=True)
    seen_at = models.DateTimeField()
    problem = models.TextField(blank=True, help_text="Why it cannot load the model.")

    def __str__(self) -> str:
        return self.name


class Revision(models.Model):
    """A whole snapshot of the analysis and the chart choices. Never changed once written."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    author = models.ForeignKey(USER, models.PROTECT, null=True, blank=True, help_text="Empty for the model's output.")
    created_at = models.DateTimeField(default=timezone.now)
    summary = models.CharField(max_length=300)
    data = models.TextField(help_text="The snapshot's JSON. Not jsonb, which would reorder its keys.")

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["article", "number"], name="numbered_once")]

    def __str__(self) -> str:
        return f"Revision {self.number} of {self.article}"

    @property
    def author_name(self) -> str:
        return display_name(self.author)

    @cached_property
    def snapshot(self) -> Snapshot:
        from infographix.editing import Snapshot  # here, so that commands that need only the tables start quickly

        return Snapshot.from_json(json.loads(self.data))


class StageChange(models.Model):
    article = models.ForeignKey(Article, models.CASCADE, related_name="stage_changes")
    stage = models.CharField(max_length=10, choices=Stage)
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    by = models.ForeignKey(USER, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{Stage(self.stage).label} by {self.by_name}"

    @property
    def by_name(self) -> str:
        return display_name(self.by)


class ChartRecord(models.Model):
    """What a chart said when it left the desk. See `fingerprints` for `anchors` and `facts`."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="%(class)ss")
    anchors = models.TextField()
    facts = models.CharField(max_length=16)
    by = models.ForeignKey(USER, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["at"]


class Export(ChartRecord):
    def __str__(self) -> str:
        return f"Export from {self.article}"


class Embed(ChartRecord):
    """A public link to one chart as it was in one revision, so that later drafts stay private."""

    token = models.CharField(max_length=64, unique=True)
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    chart_key = models.CharField(max_length=100)

    def __str__(self) -> str:
        return f"Embed from {self.article}"

    def get_absolute_url(self) -> str:
        return reverse("articles:embed", args=[self.token])


class HouseStyle(models.Model):
    """The newsroom's colours, font and logo: at most one row. Files are held here, since no disk is shared."""

    updated_at = models.DateTimeField(default=timezone.now)
    updated_by = models.ForeignKey(USER, models.PROTECT, related_name="+")
    data = models.TextField(help_text="The style's JSON.")

    def __str__(self) -> str:
        return "House style"
