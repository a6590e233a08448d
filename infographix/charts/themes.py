"""The built-in looks."""

from dataclasses import dataclass

from infographix.charts import fonts
from infographix.charts.colours import mix, readable


@dataclass(frozen=True)
class Logo:
    png: bytes
    aspect: float  # width over height


@dataclass(frozen=True)
class Theme:
    label: str
    background: str
    ink: str
    muted: str  # subtitles and notes
    track: str  # the rest of the 100%
    palette: tuple[str, ...]  # the accent first; the second is its opposite in a diverging chart
    reference: str  # the figure for everyone
    font: str | bytes = fonts.DEFAULT_FAMILY  # an installed family or a font file
    bold_font: str | bytes | None = None
    display_font: str | None = None  # for headlines and big numbers
    rule: bool = False  # a short bar over the headline
    logo: Logo | None = None

    @property
    def accent(self) -> str:
        return self.palette[0]

    @property
    def regular(self) -> fonts.Face:
        return _face(self.font, fonts.REGULAR)

    @property
    def bold(self) -> fonts.Face:
        return _face(self.bold_font or self.font, fonts.BOLD)

    @property
    def display(self) -> fonts.Face:
        return _face(self.display_font, fonts.BOLD) if self.display_font else self.bold

    @property
    def hairline(self) -> str:
        return mix(self.background, self.ink, 0.3)

    @property
    def rest(self) -> str:
        """The track, for icons: thin shapes need more weight than a bar to look the same."""
        return mix(self.track, self.ink, 0.06)

    def colour(self, index: int) -> str:
        """The colour of the nth series. Past the end of the palette come its lighter shades."""
        rounds, place = divmod(index, len(self.palette))
        return mix(self.palette[place], self.background, 0.35 * (rounds % 2))

    def quiet(self, colour: str) -> str:
        """For the marks beside a highlighted one."""
        return mix(mix(colour, self.muted, 0.25), self.background, 0.52)

    def faded(self, colour: str) -> str:
        """Like `quiet`, where the hue must still name a series."""
        return mix(colour, self.background, 0.3)

    def tint(self, colour: str) -> str:
        """For the stretch between the ends of a range."""
        return mix(colour, self.background, 0.5)

    def lettering(self, colour: str) -> str:
        """A mark's colour as text."""
        return readable(colour, self.background)


def _face(font: str | bytes, weight: int) -> fonts.Face:
    return fonts.installed(font, weight) if isinstance(font, str) else fonts.uploaded(font, weight)


THEMES = {
    "light": Theme(
        "Light",
        background="#fbf9f4",
        ink="#1a2230",
        muted="#5f6470",
        track="#e4e0d6",
        palette=("#00798a", "#cf4257", "#e2a12f", "#27406b", "#6fb3a0", "#8a5a9e"),
        reference="#4b5363",
    ),
    "dark": Theme(
        "Dark",
        background="#141a26",
        ink="#f4f2ec",
        muted="#a4adbd",
        track="#2c3546",
        palette=("#45c9c1", "#ff8672", "#f5c65b", "#86a8ff", "#b3dd8b", "#d19bea"),
        reference="#c3cad6",
    ),
    "newsprint": Theme(
        "Newsprint",
        background="#f7ecdc",
        ink="#231d18",
        muted="#665b50",
        track="#e4d5bf",
        palette=("#1c4f80", "#b0362c", "#cf9433", "#4a7a62", "#7fa6c4", "#6d4468"),
        reference="#574d44",
        font="Libre Franklin",
        display_font="Source Serif 4",
        rule=True,
    ),
    "greyscale": Theme(
        "Greyscale",
        background="#ffffff",
        ink="#111111",
        muted="#595959",
        track="#e6e6e6",
        palette=("#262626", "#949494", "#5c5c5c", "#bdbdbd", "#424242", "#757575"),
        reference="#757575",
        font="Libre Franklin",
        rule=True,
    ),
}
