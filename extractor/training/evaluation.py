"""A bundle's scores on labelled passages, with the figures given."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from extractor.deciding import decide
from extractor.facts import Figure
from extractor.passage import Passage
from extractor.tagger.bundle import Bundle
from extractor.tagger.confidence import Calibration
from extractor.tagger.tagging import Tagged
from extractor.training.scoring import confidence_curve, is_usable, scores


def _results(bundle: Bundle, passages: Sequence[Passage]) -> list[tuple[str, Figure, Tagged]]:
    return [
        (passage.genre, labelled, tagged)
        for passage, row in zip(passages, decide(bundle, passages), strict=True)
        for labelled, (tagged, _) in zip(passage.figures, row, strict=True)
    ]


def evaluate(bundle: Bundle, passages: Sequence[Passage]) -> dict[str, Any]:
    results = _results(bundle, passages)
    pairs = [(labelled, tagged.figure) for _, labelled, tagged in results]
    genres = sorted({genre for genre, _, _ in results if genre})
    skipped = Counter(word for _, _, tagged in results for word in tagged.skipped)
    return {
        "all": scores(pairs),
        "genres": {name: scores([(a, b.figure) for genre, a, b in results if genre == name]) for name in genres},
        "confidence": confidence_curve(pairs),
        "skipping": {
            "words": sum(tagged.words for _, _, tagged in results),
            "skipped": skipped.total(),
            "commonest": dict(skipped.most_common(10)),
        },
    }


def calibrate(bundle: Bundle, passages: Sequence[Passage]) -> Calibration:
    shares = [(labelled, tagged) for _, labelled, tagged in _results(bundle, passages) if tagged.figure.kind == "share"]
    if not shares:
        return bundle.calibration
    return Calibration.fit([tagged.evidence for _, tagged in shares], [is_usable(a, b.figure) for a, b in shares])
