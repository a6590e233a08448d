"""JUMPER, a classifier that decides while it reads. In the product it explains why a figure is no share."""

from extractor.jumper.explaining import Verdict, explain

__all__ = ["Verdict", "explain"]
