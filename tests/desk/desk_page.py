"""The article page, driven as an editor drives it."""

import re
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

expect.set_options(timeout=30_000)

FIND_WORDS = """words => {
  const all = [...document.querySelectorAll("#copy .word")];
  const first = all.findIndex((_, at) => words.every((word, step) => all[at + step]?.textContent === word));
  return first < 0 ? null : [first, first + words.length - 1];
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class DeskPage:
    def __init__(self, page):
        self.page = page
        self.wait_until_saved()

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def figure(self, words):
        return self.page.locator("#copy .figure", has_text=re.compile(f"^{re.escape(words)}$")).first

    def words(self, phrase):
        """The first and last word of a phrase, whose words are parted by spaces."""
        ends = self.page.evaluate(FIND_WORDS, phrase.split())
        return [self.page.locator(f"[data-word='{word}']") for word in ends]

    def drag(self, start, end):
        start.scroll_into_view_if_needed()
        self.page.mouse.move(*centre(start))
        self.page.mouse.down()
        self.page.mouse.move(*centre(end), steps=4)
        self.page.mouse.up()

    def assign(self, figure, role, phrase):
        self.figure(figure).click()
        self.drag(*self.words(phrase))
        self.button(role, self.page.locator("#selection-bar")).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose(self, name):
        self.page.get_by_role("menu").locator("button", has_text=name).first.click()

    def role(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    @property
    def cards(self):
        return self.page.locator(".chart-card")

    def card(self, showing):
        return self.cards.filter(has=self.page.locator(".plot", has_text=showing)).first

    @property
    def status(self):
        return self.page.locator("#save-status")

    def wait_until_saved(self):
        expect(self.status).to_have_text("Saved")

    def reload(self):
        self.page.reload()
        self.wait_until_saved()

    def download(self, card):
        with self.page.expect_download() as started:
            card.get_by_role("link", name="Download SVG").click()
        return Path(started.value.path()).read_text()

    def downloaded_words(self, card):
        """What the SVG prints, in lower case."""
        texts = ElementTree.fromstring(self.download(card)).iterfind(".//{*}text")
        return " ".join(word for text in texts for piece in text.itertext() for word in piece.split()).lower()
