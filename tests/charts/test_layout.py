"""What holds for every Scene, checked from font metrics. test_browser.py holds those metrics to Chromium's."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extractor.errors import InputError
from infographix.charts.colours import contrast
from infographix.charts.examples import EXAMPLES
from infographix.charts.forms import FORM_LABELS
from infographix.charts.forms.grid import grid_of
from infographix.charts.forms.labelling import split_printed, spread
from infographix.charts.layout import lay_out
from infographix.charts.marks import Bar, Box, Line, Ring, Text
from infographix.charts.poster import lay_out_poster
from infographix.charts.sizes import SIZES
from infographix.charts.spec import ChartSpec, Datum
from infographix.charts.themes import THEMES
from infographix.charts.typesetting import typeset
from tests.charts.awkward import AWKWARD, LONG, UNBROKEN, long_labels


def texts(scene, role=None):
    return [mark for mark in scene.marks if isinstance(mark, Text) and role in (None, mark.role)]


def written(scene, role=None):
    """All the text with no spaces, since lines may break anywhere."""
    return "".join(line for text in texts(scene, role) for line in text.lines).replace(" ", "")


def line_boxes(scene):
    for text in texts(scene):
        for line, baseline in text.baselines():
            left = text.left_of(line)
            right = left + text.face.width(line) * text.size
            yield text, line, (left, baseline - 0.95 * text.size, right, baseline + 0.23 * text.size)


def overlap(one, other):
    return all(min(one[i + 2], other[i + 2]) - max(one[i], other[i]) > 0.3 for i in (0, 1))


def assert_sound(scene):
    boxes = list(line_boxes(scene))
    grounds = [(m.bounds, m.colour) for m in scene.marks if isinstance(m, Bar)]
    grounds += [(m.bounds, m.fill) for m in scene.marks if isinstance(m, Box)]
    for text, line, box in boxes:
        assert text.size >= 11, line
        assert min(box[0], box[1], scene.width - box[2], scene.height - box[3]) >= 0, f"{line} is clipped"
        under = [colour for bounds, colour in grounds if overlap(box, bounds)]
        assert len(under) <= 1, f"{line} straddles two marks"
        assert contrast(text.colour, [*under, scene.background][0]) >= 4.5, line
    for (_, one, box), (_, other, other_box) in combinations(boxes, 2):
        assert not overlap(box, other_box), f"{one} overlaps {other}"
    for left, top, right, bottom in scene.regions().values():
        assert min(left, top, scene.width - right, scene.height - bottom) >= 0
    assert {datum.figure for datum in scene.regions()} == {datum.figure for datum in scene.data}
    for datum in scene.data:
        assert datum.printed.replace(" ", "") in written(scene)


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_charts_are_sound_in_every_frame_and_theme(name):
    frames = [{"width": width} for width in (280, 320, 480, 1200)] + [{"size": size} for size in SIZES]
    for place, frame in enumerate(frames):
        theme = list(THEMES)[(place + len(name)) % len(THEMES)]
        assert_sound(lay_out(replace(AWKWARD[name], theme=theme), **frame))


WORDS = st.sampled_from(["a", "Men", "2019", "2024", "self-employed", "households", "Oppose", "Unsure", LONG, UNBROKEN])
PHRASES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)


@st.composite
def charts(draw):
    form = draw(st.sampled_from(list(FORM_LABELS)))
    labels = draw(st.lists(PHRASES, min_size=1, max_size=8))
    series = draw(st.lists(PHRASES, max_size=4)) or [None]
    cells = [(label, name) for label in labels for name in series]
    data = []
    for figure, (label, name) in enumerate(draw(st.lists(st.sampled_from(cells), min_size=1, max_size=12))):
        value = draw(st.integers(0, 200 if form in ("donut", "pie") else 1000)) / 10
        high = draw(st.sampled_from([None, None, None, min(value + 7, 100)]))
        printed = draw(st.sampled_from([f"{value:g}%", f"{value:g}%", "Just over a third", "1,200 of the 4,800"]))
        reference, highlighted = (draw(st.integers(0, 7)) == 7 for _ in range(2))
        data.append(Datum(figure, label, value, printed, "", name, high, None, reference, highlighted))
    caption = draw(st.just("") | PHRASES)
    return ChartSpec("c", form, tuple(data), draw(PHRASES), caption=caption, theme=draw(st.sampled_from(list(THEMES))))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(charts(), st.integers(280, 1400) | st.sampled_from(list(SIZES)))
def test_any_data_in_any_form_is_sound(spec, frame):
    assert_sound(lay_out(spec, frame) if isinstance(frame, int) else lay_out(spec, size=frame))


@pytest.mark.parametrize("form", EXAMPLES)
def test_nothing_is_cut_short(form):
    spec = long_labels(EXAMPLES[form])
    named = [spec.caption] if spec.caption else [spec.headline, *(d.label for d in spec.data)]
    for words in (*named, *(d.series or "" for d in spec.data), spec.note, spec.source):
        assert words.replace(" ", "") in written(lay_out(spec, 320))


@pytest.mark.parametrize("size", ["social", "square", "story"])
def test_presets_have_their_exact_size(size):
    for spec in EXAMPLES.values():
        scene = lay_out(replace(spec, size=size))
        assert (scene.width, scene.height, scene.warnings) == (SIZES[size].width, SIZES[size].height, ())


def test_a_chart_too_full_for_its_preset_grows_and_says_so():
    data = tuple(Datum(figure, f"Row {figure}", 50, "50%", "") for figure in range(30))
    scene = lay_out(ChartSpec("c", "bars", data, "Rows"), size="social")
    assert_sound(scene)
    assert scene.height > 630
    assert f"{scene.height} pixels tall" in scene.warnings[0]


@pytest.mark.parametrize(
    ("changes", "options", "message"),
    [
        ({}, {"width": 100}, "from 280 to 4000"),
        ({}, {"size": "huge"}, "no size called 'huge'"),
        ({"theme": "neon"}, {}, "no theme called 'neon'"),
        ({"data": ()}, {}, "no figures"),
    ],
)
def test_bad_requests_name_the_cause(changes, options, message):
    with pytest.raises(InputError, match=message):
        lay_out(replace(EXAMPLES["bars"], **changes), **options)


def test_a_caption_stands_for_the_headline_but_a_telling_subtitle_stays():
    spec = EXAMPLES["pictogram"]
    assert not texts(lay_out(spec), "headline")
    assert texts(lay_out(replace(spec, caption="")), "headline")
    assert not texts(lay_out(replace(spec, subtitle="Share of adults in the county")), "subtitle")
    assert written(lay_out(replace(spec, subtitle="Last winter")), "subtitle") == "Lastwinter"


def test_the_source_is_introduced_once():
    for source in ("The census", "Source: The census"):
        assert written(lay_out(replace(EXAMPLES["bars"], source=source)), "source") == "Source:Thecensus"


def test_the_reference_is_set_apart_by_more_than_colour():
    scene = lay_out(EXAMPLES["bars"])
    everyone, first = (scene.regions()[datum] for datum in scene.data[:2])
    assert any(everyone[3] < mark.points[0][1] < first[1] for mark in scene.marks if isinstance(mark, Line))


@pytest.mark.parametrize("theme", THEMES)
def test_neighbouring_slices_differ_or_have_a_gap(theme):
    for name in ("donuts, plain", "donuts, sparse", "donuts, ranges", "donut, plain", "pie, plain"):
        for ring in (mark for mark in lay_out(replace(AWKWARD[name], theme=theme)).marks if isinstance(mark, Ring)):
            colours = [piece.colour for piece in ring.slices]
            assert ring.gap or all(contrast(colour, colours[place - 1]) >= 3 for place, colour in enumerate(colours))


@pytest.mark.parametrize(
    ("labels", "places"),
    [
        (("Republicans", "Democrats"), (1, 3)),
        (("Labour", "Conservatives", "Liberal Democrats"), (1, 3, 2)),
        (("Men", "Women"), (0, 2)),
        (("Oppose", "Support"), (1, 0)),
        (("Conservatives", "Moderates", "Don’t know"), (0, 1, None)),
    ],
)
def test_parts_take_the_colours_that_readers_expect(labels, places):
    data = tuple(Datum(figure, label, 30, "30%", "") for figure, label in enumerate(labels))
    ring = next(mark for mark in lay_out(ChartSpec("c", "donut", data, "Votes")).marks if isinstance(mark, Ring))
    place_of = {colour: place for place, colour in enumerate(THEMES["light"].palette)}
    assert tuple(place_of.get(piece.colour) for piece in ring.slices if piece.datum) == places


def test_a_series_that_the_first_row_lacks_keeps_its_side():
    assert grid_of(AWKWARD["diverging, sparse"])[0] == ["Approve", "Disapprove"]


@pytest.mark.parametrize(
    ("printed", "parts"),
    [
        ("43%", ("", "43%")),
        ("More than a third", ("More than", "a third")),
        ("A quarter", ("", "A quarter")),
        ("An estimated 12%", ("An estimated", "12%")),
        ("18,000 of its 24,000", ("", "18,000 of its 24,000")),
    ],
)
def test_a_qualifier_is_set_smaller_than_its_figure(printed, parts):
    assert split_printed(printed) == parts


def test_compounds_and_large_numbers_are_broken_only_on_short_lines():
    face = THEMES["light"].regular
    for width in range(220, 400, 10):
        lines = typeset("In the polls run head-to-head, all of the 27.6 million firms", face, 14, width).lines
        assert not any(line.endswith(("-", "27.6")) for line in lines)
    assert typeset("head-to-head", face, 14, 70).lines == ("head-to-", "head")


def test_crowded_labels_part_evenly_and_stay_in_bounds():
    assert spread([50, 52, 200], [20, 20, 20]) == [41, 61, 200]
    assert spread([0, 1], [20, 20], least=0) == [10, 30]


@pytest.mark.parametrize("size", [None, *SIZES])
@pytest.mark.parametrize("count", [1, 2, 3, 6])
def test_a_poster_holds_its_charts_under_one_title_and_source(size, count):
    specs = list(EXAMPLES.values())[::2][-count:]
    scene = lay_out_poster(specs, title="The city in figures", size=size, theme="newsprint")
    assert_sound(scene)
    assert written(scene, "title") == "Thecityinfigures"
    assert written(scene, "source") == "Source:Made-upfigures"


def test_a_poster_needs_charts():
    with pytest.raises(InputError, match="from 1 to 12 charts"):
        lay_out_poster([], title="Empty")
