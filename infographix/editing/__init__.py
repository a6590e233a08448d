"""What an editor can do to an article, as pure functions from one Snapshot to the next."""

from infographix.editing.carrying import carry_over
from infographix.editing.edits import Edit, apply, read_edit, summarise
from infographix.editing.rebasing import rebase
from infographix.editing.snapshot import Snapshot

__all__ = ["Edit", "Snapshot", "apply", "carry_over", "read_edit", "rebase", "summarise"]
