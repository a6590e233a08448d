from importlib.resources import files

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from infographix.articles.services import house_style
from infographix.charts.house import HouseStyle

STYLE = {"colour": ["#7a1fa2", "B50"], "background": "#ffffff", "text": " #111111 "}


@pytest.fixture
def as_editor(client, editor):
    client.force_login(editor)
    return client


def test_colours_are_saved_however_they_are_written(as_editor):
    as_editor.post("/house-style/", STYLE)
    assert house_style.current() == HouseStyle(("#7a1fa2", "#bb5500"), "#ffffff", "#111111")


def test_files_stay_until_they_are_removed(as_editor, logo):
    font = next(file for file in (files("fontpkg_libre_franklin") / "files").iterdir() if "Italic" not in file.name)
    uploads = {"font": SimpleUploadedFile("f.ttf", font.read_bytes()), "logo": SimpleUploadedFile("l.png", logo)}
    as_editor.post("/house-style/", STYLE | uploads)
    as_editor.post("/house-style/", STYLE | {"remove": "logo"})
    assert house_style.current().font and not house_style.current().logo
    assert "Stop using Libre Franklin" in as_editor.get("/house-style/").text


def test_a_preview_draws_the_posted_style_and_warns_without_saving(as_editor):
    answer = as_editor.post("/house-style/preview", STYLE | {"colour": "#ffee99"}).json()
    assert all("#ffee99" in chart["svg"] for chart in answer["charts"]) and answer["charts"]
    assert "#ffee99 has a contrast of 1.1:1" in answer["warnings"][0]
    assert house_style.current() is None


@pytest.mark.parametrize("path", ["/house-style/", "/house-style/preview"])
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"colour": '"><script>'}, "is not a colour"),
        ({"text": ""}, "is not a colour"),
        ({"colour": []}, "from 1 to 8"),
        ({"colour": ["#000000"] * 9}, "from 1 to 8"),
        ({"bold_font": b"not a font"}, "Bold font: The file is not a font"),
        ({"logo": b"not a picture"}, "Logo: The logo is not a picture"),
    ],
)
def test_bad_input_names_its_cause(as_editor, path, change, reason):
    change = {name: SimpleUploadedFile("x", it) if isinstance(it, bytes) else it for name, it in change.items()}
    response = as_editor.post(path, STYLE | change)
    assert response.status_code == 422
    assert reason in response.json()["error"]["message"]
    assert house_style.current() is None


def test_a_reporter_sees_the_style_but_cannot_change_it(as_owner, editor):
    house_style.save(editor, style := HouseStyle(("#7a1fa2",)))
    assert "Save house style" not in as_owner.get("/house-style/").text
    assert "#7a1fa2" in as_owner.get("/house-style/preview").json()["charts"][0]["svg"]
    for path in ("/house-style/", "/house-style/preview", "/house-style/remove/"):
        assert as_owner.post(path, STYLE).status_code == 403
    assert house_style.current() == style


def test_the_style_can_be_removed(as_editor):
    as_editor.post("/house-style/", STYLE)
    as_editor.post("/house-style/remove/")
    assert house_style.current() is None
