"""The newsroom's own colours, font and logo."""

import json
from base64 import b64decode, b64encode
from datetime import datetime
from functools import lru_cache

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from infographix.articles import models
from infographix.charts.house import HouseStyle

FORMAT = 1
FILES = ("font", "bold_font", "logo")


def current() -> HouseStyle | None:
    version = models.HouseStyle.objects.values_list("updated_at", flat=True).first()
    return None if version is None else _load(version)


def can_change(user: User) -> bool:
    return user.has_perm("articles.change_housestyle")


def save(user: User, style: HouseStyle | None) -> None:
    """None goes back to the shipped themes."""
    if not can_change(user):
        raise PermissionDenied("Only an editor can change the house style.")
    if style is None:
        models.HouseStyle.objects.all().delete()
        return
    files = {name: b64encode(content).decode() for name in FILES if (content := getattr(style, name))}
    data = {"format": FORMAT, "colours": style.colours, "background": style.background, "text": style.text, **files}
    fields = {"data": json.dumps(data), "updated_by": user, "updated_at": timezone.now()}
    models.HouseStyle.objects.update_or_create(pk=1, defaults=fields)


@lru_cache(maxsize=1)
def _load(version: datetime) -> HouseStyle | None:
    """Cached by `version`, since the fonts may run to megabytes."""
    row = models.HouseStyle.objects.first()
    if row is None:
        return None
    data = json.loads(row.data)
    files = {name: b64decode(data[name]) for name in FILES if name in data}
    return HouseStyle(colours=tuple(data["colours"]), background=data["background"], text=data["text"], **files)
