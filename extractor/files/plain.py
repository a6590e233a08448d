"""Plain text in UTF-8, UTF-16 or Windows-1252."""

from extractor.errors import InputError

NOT_TEXT = "The file is corrupt, or is not plain text. Save it as UTF-8, or give it the suffix of its real type."
OTHER_FORMATS = ("%PDF-", "PK\x03\x04", "{\\rtf")


def plain_text(data: bytes) -> str:
    from ftfy import guess_bytes

    try:
        text = guess_bytes(data)[0].removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise InputError(NOT_TEXT) from None
    if text.count("\0") > 1 + len(text) // 1000 or text.startswith(OTHER_FORMATS):  # a stray NUL is harmless
        raise InputError(NOT_TEXT)
    return text.replace("\0", "")
