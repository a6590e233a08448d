"""Colour arithmetic on "#rrggbb" strings, with contrast as WCAG 2 defines it."""

from functools import lru_cache

TEXT_CONTRAST = 4.5
MARK_CONTRAST = 3.0


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


@lru_cache(maxsize=1024)
def luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, amount: float) -> str:
    """`colour` moved `amount` (0 to 1) of the way to `other`."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(start + (end - start) * amount) for start, end in pairs).hex()


def ink_on(ground: str) -> str:
    """White where it reads on `ground`, else black. One of the two always reaches 4.5:1."""
    return "#ffffff" if contrast("#ffffff", ground) >= TEXT_CONTRAST else "#000000"


@lru_cache(maxsize=1024)
def readable(colour: str, ground: str) -> str:
    """`colour`, darkened or lightened just enough to serve as text on `ground`."""
    shades = (mix(colour, ink_on(ground), step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, ground) >= TEXT_CONTRAST)


def distance(one: str, other: str) -> float:
    """How unlike two colours look, from 0 to about 765."""
    red, green, blue = (a - b for a, b in zip(_channels(one), _channels(other), strict=True))
    return float((2 * red**2 + 4 * green**2 + 3 * blue**2) ** 0.5)
