import pytest

from extractor.reading.document import read
from extractor.reading.language import NOT_ENGLISH
from extractor.reading.sentences import LONGEST_SENTENCE


def sentences_of(text):
    document = read(text)
    return [document.cleaned.text[start:end] for start, end in document.sentences]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("It hit 45%. 30% left! Why? “No idea.” He went.", "It hit 45%.|30% left!|Why?|“No idea.”|He went."),
        ("Dr. Ng and Sen. Cho asked U.S. Navy staff.", "Dr. Ng and Sen. Cho asked U.S. Navy staff."),
        ("It is rare in the U.S. The rest differ.", "It is rare in the U.S.|The rest differ."),
        ("J. K. Ng won approx. 45% vs. 30% at No. 10.", "J. K. Ng won approx. 45% vs. 30% at No. 10."),
        ("Some 30% voted No. 45% voted Yes.", "Some 30% voted No.|45% voted Yes."),
        ("“Why?” she asked.", "“Why?” she asked."),
        ("Few rent.[4] Most own.The rest lodge.", "Few rent.|Most own.|The rest lodge."),
        ("Town poll\n\nBy the desk\nSome 44% moved.", "Town poll|By the desk|Some 44% moved."),
        ("They said:\n- 45% walk\n• 30% ride\n3. 5% run", "They said:|45% walk|30% ride|5% run"),
        ("They said: • 45% walk • 30% ride", "They said:|45% walk|30% ride"),
        ("## Town poll\nfew moved.", "Town poll|few moved."),
        ("MR. NG SAID 61% OF U.S. DRIVERS AGREE. FEW DO NOT.", "MR. NG SAID 61% OF U.S. DRIVERS AGREE.|FEW DO NOT."),
    ],
)
def test_sentences(text, sentences):
    assert "|".join(sentences_of(text)) == sentences


def test_text_with_nothing_to_read_has_no_sentences():
    assert sentences_of("🚲\u200b\n") == []


def test_a_long_sentence_is_cut_at_its_strongest_breaks():
    clause = "nearly one in five of the renters, as before, cycle to work;"
    pieces = sentences_of(" ".join([clause] * 40))
    assert " ".join(pieces) == " ".join([clause] * 40)
    assert all(len(piece) <= LONGEST_SENTENCE and piece.endswith(";") for piece in pieces)


@pytest.mark.parametrize("run", ["1", "1,", "one hundred ", "(", ".", "a\n", "x", "half ", "\u0301", "[1", "2 in 1 "])
def test_a_long_run_is_survived(run):
    document = read(run * (20_000 // len(run)) + ". Some 45% agree.")
    assert document.figures[-1].value == 45
    assert max(end - start for start, end in document.sentences) <= LONGEST_SENTENCE


@pytest.mark.parametrize(
    "text",
    [
        "Le sondage montre que 45 % des locataires préfèrent le train.",
        "45 % der Mieter fahren mit dem Rad zur Arbeit.",
        "El 30% de los jóvenes vive con sus padres.",
        "Ongeveer 30% van de huurders fietst naar het werk of naar school.",
        "45% жителей ездят на работу на автобусе.",
        "45%的人骑自行车上班。",
    ],
)
def test_another_language_gets_a_warning_and_is_still_read(text):
    document = read(text)
    assert document.warnings == (NOT_ENGLISH,)
    assert len(document.figures) == 1


@pytest.mark.parametrize(
    "text",
    ["45%", "Turnout 45%", "58% of Łódź cafés open on Sundays.", "Alvarez 45%, Brandt 38%, Cho 9%, Okafor 5%, Ng 3%"],
)
def test_terse_english_gets_no_warning(text):
    assert read(text).warnings == ()
