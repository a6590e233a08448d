"""Every kind of edit, read from JSON and applied."""

from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from extractor.errors import InputError
from infographix.editing.choice_edits import ChangeChart, ChangePoster, DismissWarning, MarkSeen, MoveToRow, SetDate
from infographix.editing.figure_edits import Accept, Add, Correct, Dismiss, Spread
from infographix.editing.group_edits import Copy, Merge, Move, Remove, SetExclusive, Split
from infographix.editing.snapshot import Snapshot

_FigureEdit = Correct | Spread | Accept | Dismiss | Add
_GroupEdit = Move | Copy | Remove | Merge | Split | SetExclusive
_ChoiceEdit = ChangeChart | MoveToRow | ChangePoster | SetDate | DismissWarning | MarkSeen
Edit = Annotated[_FigureEdit | _GroupEdit | _ChoiceEdit, Field(discriminator="op")]

_ADAPTER: TypeAdapter[Edit] = TypeAdapter(Edit)


def read_edit(data: object) -> Edit:
    """Raises `InputError`, naming the field, if `data` is not a sound edit."""
    try:
        return _ADAPTER.validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(str(step) for step in first["loc"][1:]) or "edit"
        raise InputError(f"{where}: {first['msg']}.") from None


def apply(snapshot: Snapshot, edit: Edit) -> Snapshot:
    """Raises `InputError` if the edit does not fit this snapshot."""
    return edit.applied_to(snapshot)


def summarise(before: Snapshot, edit: Edit) -> str:
    """One line for the history, about an edit that applies to `before`."""
    return edit.summary(before)
