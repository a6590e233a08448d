from pathlib import Path

from tests.harness.waiting import wait_for

# A page may not fetch its own blob: addresses, so the SVGs are noted as those are made.
NOTE_PICTURES = """
window.blobs = {};
const create = URL.createObjectURL;
URL.createObjectURL = (blob) => { const url = create(blob); blobs[url] = blob; return url };
"""


def picture(image, holding):
    """Waits until the preview in this <img> is an SVG with all of `holding` in it."""

    def shown():
        svg = image.evaluate("image => image.naturalWidth ? blobs[image.src].text() : ''")
        return all(words in svg for words in holding)

    wait_for(shown, f"a preview holding {holding}", 60)


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return Path(download.value.path()).read_bytes()


def open_editor(page, key):
    page.locator(f"[data-chart={key}]").get_by_role("button", name="Edit").click()
    editor = page.get_by_role("dialog", name="Edit chart")
    editor.locator("[data-preview]").wait_for()
    return editor
