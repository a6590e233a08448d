"""What every edit has in common."""

from abc import abstractmethod
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from infographix.editing.snapshot import Snapshot

Index = Annotated[int, Field(ge=0, strict=True)]
ChartKey = Annotated[str, Field(pattern=r"^[\w-]{1,40}$", description="The key of one of the article's charts.")]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class BaseEdit(Strict):
    @abstractmethod
    def applied_to(self, snapshot: Snapshot) -> Snapshot: ...

    @abstractmethod
    def summary(self, before: Snapshot) -> str:
        """One line for the history. Call it only for an edit that applies."""

    def given(self, *but: str) -> list[str]:
        """The fields that were sent, since null often means something other than leaving a field out."""
        return [name for name in type(self).model_fields if name in self.model_fields_set - {"op", *but}]


def quoted(words: str, limit: int = 48) -> str:
    line = " ".join(words.split())
    return f"“{line if len(line) <= limit else line[: limit - 1].rstrip() + '…'}”"


def figure_names(snapshot: Snapshot, indexes: tuple[int, ...] | list[int]) -> str:
    names = [" ".join(snapshot.figure(index).reads.split())[:40] for index in indexes[:3]]
    return ", ".join(names) + (f" and {len(indexes) - 3} more" if len(indexes) > 3 else "")
