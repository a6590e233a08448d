"""From an Analysis and an editor's choices to ranked ChartSpecs."""

from infographix.charts.choosing.specs import choose_charts
from infographix.charts.choosing.uncharted import Uncharted, uncharted

__all__ = ["Uncharted", "choose_charts", "uncharted"]
