from datetime import datetime, timedelta
from typing import Any

from django import template
from django.utils import dateformat, timezone

from infographix.articles.services import house_style
from infographix.charts.export import FORMATS
from infographix.charts.forms import ICON_FORMS
from infographix.charts.house import HOUSE
from infographix.charts.sizes import SIZES
from infographix.charts.themes import THEMES

register = template.Library()


@register.simple_tag
def chart_options() -> dict[str, Any]:
    """What a chart can be given. The first theme is the one that it has until another is chosen."""
    house = house_style.current()
    themes = {HOUSE: house.theme(), **THEMES} if house else THEMES
    return {"themes": themes, "sizes": SIZES, "formats": FORMATS, "icon_forms": ICON_FORMS}


@register.filter
def briefly(moment: datetime) -> str:
    """A time in as few words as tell it from the others in a list."""
    moment, today = timezone.localtime(moment), timezone.localdate()
    if moment.date() == today:
        return f"Today, {moment:%H:%M}"
    if moment.date() == today - timedelta(days=1):
        return f"Yesterday, {moment:%H:%M}"
    return dateformat.format(moment, "j M" if moment.year == today.year else "j M Y")
