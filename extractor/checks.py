"""Warnings about the copy."""

from extractor.facts import Figure


def is_impossible(figure: Figure) -> bool:
    return figure.value < 0 or max(figure.value, figure.high or 0) > 100
