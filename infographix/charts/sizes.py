"""The frames that a chart is laid out in."""

from dataclasses import dataclass

from extractor.errors import InputError

MIN_WIDTH, MAX_WIDTH = 280, 4000


@dataclass(frozen=True)
class Size:
    label: str
    width: int
    height: int | None = None  # None is as tall as the chart needs


SIZES = {
    "phone": Size("Phone (360 wide)", 360),
    "article": Size("Article (640 wide)", 640),
    "social": Size("Link card (1200×630)", 1200, 630),
    "square": Size("Square (1080×1080)", 1080, 1080),
    "story": Size("Story (1080×1920)", 1080, 1920),
}


def find_size(width: int | None, name: str | None, default: Size = SIZES["article"]) -> Size:
    if width is not None:
        if not MIN_WIDTH <= width <= MAX_WIDTH:
            raise InputError(f"The width must be from {MIN_WIDTH} to {MAX_WIDTH} pixels, not {width}.")
        return Size(f"{width} wide", width)
    if name and name not in SIZES:
        raise InputError(f"There is no size called {name!r}. Choose from {', '.join(SIZES)}.")
    return SIZES[name] if name else default
