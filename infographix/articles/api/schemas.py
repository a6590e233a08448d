"""The JSON that the API takes and gives."""

from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field

from extractor import MAX_CHARACTERS
from extractor.facts import CheckCode, GroupBy, Kind, Qualifier
from infographix.charts.spec import Form
from infographix.editing import Edit
from infographix.editing.base import Strict
from infographix.editing.choice_edits import ChartChanges
from infographix.editing.figure_edits import Correction

Stage = Literal["draft", "in_review", "approved"]
Status = Literal["queued", "running", "done", "failed"]
Base = Annotated[
    int, Field(strict=True, description="The revision that the change starts from; 409 if not the latest.")
]
# Stated here, but enforced by `check_text`, whose messages say what to do.
TEXT_LIMITS: dict[str, Any] = {"maxLength": MAX_CHARACTERS, "pattern": r"\S"}
EXAMPLE = "Nearly 30% of renters cycle, while 20% walk."


class Submission(Strict):
    text: str = Field(examples=[EXAMPLE], json_schema_extra=TEXT_LIMITS)
    title: str = Field("", description="Defaults to the first line.")


class NewText(Strict):
    text: str | None = Field(
        None, description="Leave it out to analyse the same text again.", json_schema_extra=TEXT_LIMITS
    )
    revision: Base | None = None


class ArticleChanges(Strict):
    title: str | None = None
    stage: Stage | None = None
    shared: bool | None = Field(None, strict=True, description="With everyone who can sign in.")
    shared_with: list[str] | None = Field(None, max_length=500, description="User names.")
    revision: Base | None = Field(None, description="With `stage`: refuse if the article has changed since.")


class Based(Strict):
    revision: Base


class FigureChanges(Correction, Based):
    pass


class ChartChoices(ChartChanges, Based):
    pass


class Edits(Based):
    edits: list[Edit] = Field(min_length=1, max_length=50)


class ErrorDetail(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    error: ErrorDetail


class Accepted(BaseModel):
    id: UUID


class Span(BaseModel, extra="allow"):
    start: int
    end: int
    text: str


class Figure(Span):
    value: float
    high: float | None
    qualifier: Qualifier | None
    kind: Kind
    whole: Span | None
    part: Span | None
    when: Span | None
    confidence: float
    restates: int | None


class Group(BaseModel, extra="allow"):
    by: GroupBy
    exclusive: bool
    figures: list[int]


class Check(BaseModel, extra="allow"):
    code: CheckCode
    figures: list[int]
    message: str


class Analysis(BaseModel, extra="allow"):
    """As `infographix extract` prints it. Offsets are half-open code points into `text`."""

    format: int
    text: str
    figures: list[Figure]
    groups: list[Group]
    checks: list[Check]


class Chart(BaseModel):
    key: str
    form: Form
    forms: list[Form] = Field(description="Every form that would be honest.")
    headline: str
    subtitle: str
    alt: str
    figures: list[int]
    weak: bool
    warnings: list[str]
    out_of_date: str | None
    embed: str | None = Field(description="The public link, if one is on.")
    svg: str
    plotly: str


class Summary(Accepted):
    title: str
    author: str
    status: Status
    stage: Stage
    revision: int | None
    created_at: datetime
    updated_at: datetime


class Article(Summary):
    shared: bool
    shared_with: list[str]
    progress: int = Field(description="Of the analysis, in percent.")
    error: str | None = Field(description="Why the analysis failed.")
    analysis: Analysis | None
    charts: list[Chart]


class Articles(BaseModel):
    count: int
    items: list[Summary]


class Revision(BaseModel):
    number: int
    author: str | None = Field(description="Null for the model's output.")
    created_at: datetime
    summary: str


class Revisions(BaseModel):
    count: int
    items: list[Revision]


class Embed(BaseModel):
    url: str


class Page(BaseModel):
    limit: int = Field(50, ge=1, le=200)
    offset: int = Field(0, ge=0, le=10**9)

    def of(self, rows: Any) -> Any:
        return rows[self.offset : self.offset + self.limit]


def or_error(status: int, schema: Any) -> dict[Any, Any]:
    return {status: schema, frozenset({400, 401, 403, 404, 409, 413, 422, 429}): Error}
