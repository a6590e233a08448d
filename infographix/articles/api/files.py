import json
from typing import Any, Literal
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from ninja import Query, Router, Status
from pydantic import BaseModel, Field

from infographix.articles.api import schemas
from infographix.articles.api.articles import ARTICLE
from infographix.articles.api.authentication import BearerToken, Session, caller
from infographix.articles.api.schemas import or_error
from infographix.articles.services import access, embeds, exports
from infographix.charts import embed
from infographix.charts.download import Download
from infographix.charts.sizes import MAX_WIDTH, MIN_WIDTH, SIZES

router = Router(tags=["Exports"])
CHART = f"{ARTICLE}/charts/{{slug:key}}"
FILE: dict[str, Any] = {
    "auth": [BearerToken(), Session()],
    "response": or_error(200, None),
    "openapi_extra": {"responses": {200: {"description": "The file.", "content": {"*/*": {}}}}},
}
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'none'"

PosterFormat = Literal["svg", "outlined", "png", "pdf"]
ChartFormat = Literal[PosterFormat, "csv", "plotly", "html", "zip"]


class Source(BaseModel):
    revision: int | None = Field(None, ge=1, description="Defaults to the latest.")
    preview: bool = Field(False, description="Show it inline, and do not record it as exported.")

    def order(self, request: HttpRequest, article_id: UUID) -> exports.Order:
        user = caller(request)
        return exports.Order(access.get_article(user, article_id), user, self.revision, self.preview)


class Sized(Source):
    width: int | None = Field(None, ge=MIN_WIDTH, le=MAX_WIDTH, description="In pixels; overrides `size`.")
    size: str | None = Field(None, description=", ".join(SIZES))


class Quoted(Source):
    sentences: bool = Field(False, description="Put the source sentences in each SVG's metadata.")


class ChartOptions(Sized, Quoted):
    pass


@router.put(f"{CHART}/embed", response=or_error(200, schemas.Embed), operation_id="publish", url_name="embed")
def publish(request: HttpRequest, article_id: UUID, key: str) -> Any:
    """Turns on a public link to the chart as it is now, or brings the link that it has up to date."""
    made = embeds.publish(access.get_article(caller(request), article_id), caller(request), key)
    return {"url": request.build_absolute_uri(made.get_absolute_url())}


@router.delete(f"{CHART}/embed", response=or_error(204, None), operation_id="revoke", url_name="embed")
def revoke(request: HttpRequest, article_id: UUID, key: str) -> Any:
    embeds.revoke_chart(access.get_article(caller(request), article_id), caller(request), key)
    return Status(204, None)


@router.get(f"{CHART}/{{format}}", operation_id="export_chart", **FILE)
def chart(request: HttpRequest, article_id: UUID, key: str, format: ChartFormat, query: Query[ChartOptions]) -> Any:
    options = {"width": query.width, "size": query.size, "with_sentences": query.sentences}
    return _file(exports.chart(query.order(request, article_id), key, format, **options), query)


@router.get(f"{ARTICLE}/poster/{{format}}", operation_id="export_poster", **FILE)
def poster(request: HttpRequest, article_id: UUID, format: PosterFormat, query: Query[Sized]) -> Any:
    return _file(exports.poster(query.order(request, article_id), format, width=query.width, size=query.size), query)


@router.get(f"{ARTICLE}/charts.zip", operation_id="export_all", **FILE)
def charts_zip(request: HttpRequest, article_id: UUID, query: Query[Quoted]) -> Any:
    return _file(exports.all_charts(query.order(request, article_id), query.sentences), query)


def _file(download: Download, query: Source) -> HttpResponse:
    response = HttpResponse(download.content, content_type=download.media_type)
    response["Content-Disposition"] = content_disposition_header(not query.preview, download.file_name) or ""
    is_page = download.media_type.startswith("text/html")
    response["Content-Security-Policy"] = embed.content_security_policy() if is_page else PICTURE_POLICY
    if download.warnings:
        response["Infographix-Warnings"] = json.dumps(download.warnings[:10])
    return response
