"""Draws `letter-shapes.png`, the capitals that a screenshot's tiles are compared with.

The script needs npm, which it uses to download the fonts. The picture has one row of capitals for
each font and weight.
"""

import subprocess
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

from wordlebot._pictures.letters import CAP_HEIGHT, HEIGHT, SHAPES_FILE, WIDTH
from wordlists.scripts import DATA_FOLDER

WEIGHTS = {
    "libre-franklin@5.3.0": [700],
    "clear-sans@5.3.0": [700],
    "arimo@5.3.0": [400, 700],
    "roboto@5.3.1": [400, 700],
    "inter@5.3.1": [500, 800],
    "montserrat@5.3.0": [700],
    "open-sans@5.3.0": [600],
    "roboto-slab@5.3.0": [700],
    "noto-serif@5.3.0": [700],
    "roboto-mono@5.3.0": [400, 700],
}
# The capitals to draw, grouped by font subset. A font has a separate file for each subset.
CAPITALS = {
    "latin": "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞ",
    "latin-ext": "ĀĂĄĆČĎĒĖĘĚĞĢĪĮİĶĹĻĽŁŃŅŇŐŔŘŚŞŠȘȚŤŪŮŰŲŹŻŽẞ",
    "greek": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "cyrillic": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЃЅЈЉЊЌЏ",
}
_FINER = 8  # a letter is drawn this many times too large, and then shrunk


def draw_capital(capital: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    """Draw a capital letter, centred in its cell."""
    cell = Image.new("L", (2 * WIDTH * _FINER, HEIGHT * _FINER))
    baseline = (HEIGHT + CAP_HEIGHT) * _FINER // 2
    ImageDraw.Draw(cell).text((WIDTH * _FINER, baseline), capital, 255, font, anchor="ms")
    left, _, right, _ = cell.getbbox() or (0, 0, 0, 0)
    start = (left + right - WIDTH * _FINER) // 2
    return cell.crop((start, 0, start + WIDTH * _FINER, cell.height)).reduce(_FINER)


def draw_style(package: tarfile.TarFile, stem: str, weight: int) -> list[Image.Image | None]:
    """Draw each capital in one font and weight, or give None if the font lacks its alphabet."""

    def load(script: str, size: float) -> ImageFont.FreeTypeFont | None:
        name = f"package/files/{stem}-{script}-{weight}-normal.woff"
        file = package.extractfile(name) if name in package.getnames() else None
        return ImageFont.truetype(BytesIO(file.read()), size) if file else None

    sample = load("latin", 1000)
    assert sample
    size = 1000 * CAP_HEIGHT * _FINER / -sample.getbbox("H", anchor="ls")[1]
    fonts = {script: load(script, size) for script in CAPITALS}
    return [
        draw_capital(capital, font) if font else None
        for script, font in fonts.items()
        for capital in CAPITALS[script]
    ]


def main() -> None:
    styles = []
    capitals = "".join(CAPITALS.values())
    with tempfile.TemporaryDirectory() as folder:
        for package, weights in WEIGHTS.items():
            fetch = ["npm", "pack", "--silent", f"@fontsource/{package}"]
            file = subprocess.check_output(fetch, cwd=folder, text=True).strip()
            with tarfile.open(Path(folder, file)) as archive:
                styles += [draw_style(archive, package.split("@")[0], one) for one in weights]
    sheet = Image.new("L", (WIDTH * len(capitals), HEIGHT * len(styles)))
    for line, cells in enumerate(styles):
        for place, cell in enumerate(cells):
            if cell:
                sheet.paste(cell, (place * WIDTH, line * HEIGHT))
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("capitals", capitals)
    # Using only sixteen shades of grey halves the size of the file.
    sixteen_greys = sheet.point(lambda grey: round(grey / 17) * 17)
    sixteen_greys.save((DATA_FOLDER / SHAPES_FILE), pnginfo=notes, optimize=True)


if __name__ == "__main__":
    main()
