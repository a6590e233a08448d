"""Pictures to measure."""

from io import BytesIO

from PIL import Image, ImageChops, ImageColor


def picture(png):
    return Image.open(BytesIO(png)).convert("RGB")


def area(image, colour):
    """How many pixels are nearly `colour`."""
    flat = Image.new("RGB", image.size, ImageColor.getrgb(colour))
    return sum(ImageChops.difference(image, flat).convert("L").histogram()[:12])


def unlike(one, other):
    """The share of pixels that differ by more than anti-aliasing would explain."""
    assert one.size == other.size
    return sum(ImageChops.difference(one, other).convert("L").histogram()[96:]) / (one.width * one.height)
