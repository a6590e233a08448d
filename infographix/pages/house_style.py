"""The newsroom's colours, font and logo. Everyone can see them; editors change them."""

import re
from collections.abc import Callable

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from extractor.errors import InputError
from infographix.accounts.views import signed_in
from infographix.articles.services import house_style as styles
from infographix.charts.examples import EXAMPLES
from infographix.charts.house import HouseStyle, read_font, read_logo
from infographix.charts.layout import lay_out
from infographix.charts.themes import THEMES
from infographix.pages.previews import preview_of

MOST_COLOURS = 8
SAMPLES = ("donuts", "stacked", "pictogram", "donut")
SAMPLE_WIDTH = 480
FILES: dict[str, tuple[str, Callable[[bytes], bytes]]] = {
    "font": ("Regular font", read_font),
    "bold_font": ("Bold font", read_font),
    "logo": ("Logo", read_logo),
}

_LIGHT = THEMES["light"]
STARTING_POINT = HouseStyle(_LIGHT.palette[:2], _LIGHT.background, _LIGHT.ink)


@require_http_methods(["GET", "HEAD", "POST"])
def house_style(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if request.method == "POST":
        styles.save(user, _posted(request))
        messages.success(request, "The house style is saved. Every chart without a theme of its own now uses it.")
        return JsonResponse({"url": request.path})
    saved = styles.current()
    style = saved or STARTING_POINT
    context = {
        "style": style,
        "theme": style.theme(),
        "is_saved": saved is not None,
        "can_change": styles.can_change(user),
        "most_colours": MOST_COLOURS,
        "samples": SAMPLES,
    }
    return render(request, "pages/house_style.html", context)


@require_http_methods(["GET", "POST"])
def preview(request: HttpRequest) -> JsonResponse:
    """Sample charts in the saved style, or in a posted one, which is not saved."""
    style = _posted(request) if request.method == "POST" else styles.current() or STARTING_POINT
    charts = [preview_of(lay_out(EXAMPLES[name], SAMPLE_WIDTH, house=style)) for name in SAMPLES]
    return JsonResponse({"charts": charts, "warnings": style.warnings()})


@require_POST
def remove(request: HttpRequest) -> HttpResponse:
    styles.save(signed_in(request), None)
    messages.success(request, "The house style has been removed. Charts use the Light theme again.")
    return redirect("pages:house_style")


def _posted(request: HttpRequest) -> HouseStyle:
    if not styles.can_change(signed_in(request)):  # before any upload is parsed
        raise PermissionDenied("Only an editor can change the house style.")
    colours = request.POST.getlist("colour")
    if not 1 <= len(colours) <= MOST_COLOURS:
        raise InputError(f"A house style has from 1 to {MOST_COLOURS} chart colours.")
    return HouseStyle(
        colours=tuple(map(_colour, colours)),
        background=_colour(request.POST.get("background", "")),
        text=_colour(request.POST.get("text", "")),
        **{name: _file(request, name) for name in FILES},
    )


def _colour(typed: str) -> str:
    """Style guides also write colours without the # or with three digits."""
    digits = typed.strip().lower().removeprefix("#")[:20]
    return "#" + ("".join(digit * 2 for digit in digits) if re.fullmatch("[0-9a-f]{3}", digits) else digits)


def _file(request: HttpRequest, name: str) -> bytes | None:
    """The one uploaded, else the one already saved unless it is to be removed."""
    label, read = FILES[name]
    if upload := request.FILES.get(name):
        try:
            return read(upload.read())
        except InputError as error:
            raise InputError(f"{label}: {error}") from error
    saved = styles.current()
    return getattr(saved, name) if saved and name not in request.POST.getlist("remove") else None
