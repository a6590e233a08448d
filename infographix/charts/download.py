from dataclasses import dataclass


@dataclass(frozen=True)
class Download:
    """A finished file. Its name is plain ASCII, safe in a header or on any disk."""

    content: bytes
    media_type: str
    file_name: str
    warnings: tuple[str, ...] = ()
