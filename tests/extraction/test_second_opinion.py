import pytest

from extractor import analyse, deciding
from extractor.facts import Explanation
from extractor.jumper import Verdict
from extractor.tagger import tagging

PLAIN = "Just 12% of landlords carry flood insurance."


@pytest.mark.parametrize(
    ("text", "chance", "beyond_dispute", "kind", "reviewed_early"),
    [
        (PLAIN, 0.9, 99, "rate", True),
        (PLAIN, 0.9, 0, "share", True),
        (PLAIN, 0.4, 99, "share", False),
        ("Just 12 of the 80 landlords carry flood insurance.", 0.9, 99, "share", False),
    ],
)
def test_a_share_that_jumper_disputes(monkeypatch, text, chance, beyond_dispute, kind, reviewed_early):
    monkeypatch.setattr(deciding, "explain", lambda passages: [[Verdict("rate", chance, None)]])
    monkeypatch.setattr(deciding, "BEYOND_DISPUTE", beyond_dispute)
    analysis = analyse(text)
    (figure,) = analysis.figures
    assert (figure.kind, figure.confidence <= deciding.DISPUTED_CONFIDENCE) == (kind, reviewed_early)
    assert bool(analysis.groups) == bool(figure.part) == (kind == "share")


def test_a_figure_that_reading_rules_out_keeps_its_explanation(monkeypatch):
    why = Explanation("Of landlords, +12% carry flood insurance", ("carry",))
    monkeypatch.setattr(deciding, "explain", lambda passages: [[Verdict("change", 0.4, why)]])
    monkeypatch.setattr(tagging, "LEAST_SHARE_ODDS", -99)  # the tagger calls everything a share
    (figure,) = analyse("Of landlords, +12% carry flood insurance.").figures
    assert (figure.kind, figure.explanation) == ("change", why)
