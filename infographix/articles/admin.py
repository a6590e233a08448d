"""The queue, for administrators. It shows no title or text: a draft is its author's alone."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from infographix.accounts.views import signed_in
from infographix.articles.models import Job, Status, Worker
from infographix.articles.services import jobs


class Watched(admin.ModelAdmin):
    """A list that can be read and acted on, but not edited."""

    list_display_links = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Job)
class JobAdmin(Watched):
    list_display = fields = ("article_id", "requested_by", "status", "attempts", "queued_at", "worker", "error")
    list_filter = ["status"]
    ordering = ["-queued_at"]
    actions = ["retry"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Job]:
        return Job.objects.defer("text").select_related("requested_by")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "status__exact"  # or a filter in the address could search the text

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return signed_in(request).has_perm("articles.change_job")

    @admin.action(description="Try the failed ones again", permissions=["retry"])
    def retry(self, request: HttpRequest, queryset: QuerySet[Job]) -> None:
        failed = list(queryset.filter(status=Status.FAILED))
        for job in failed:
            jobs.enqueue(job.article, job.text, job.requested_by)
        self.message_user(request, f"{len(failed)} queued again.")


@admin.register(Worker)
class WorkerAdmin(Watched):
    list_display = ["name", "seen_at", "problem"]
