"""Failures whose message is written for the person who caused or can mend them."""


class ExtractorError(Exception):
    """The base of every error that is safe to show as it is."""


class InputError(ExtractorError, ValueError):
    """The text, file or JSON cannot be used."""


class ModelError(ExtractorError):
    """The model bundle is missing, corrupt or from a later version."""
