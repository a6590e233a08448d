"""From tagged figures to groups and warnings, with no model."""

from extractor.grouping.arrangement import Arrangement
from extractor.grouping.keys import chart_keys, find_chart, group_of
from extractor.grouping.mending import mend_spans
from extractor.grouping.regrouping import regroup

__all__ = ["Arrangement", "chart_keys", "find_chart", "group_of", "mend_spans", "regroup"]
