"""Draws screens of a game in Pillow's own font, which the reader was not built from."""

import os
from datetime import datetime

from PIL import Image, ImageDraw, ImageFont

from wordlebot import score

DARK = {"page": "#121213", "B": "#3a3a3c", "Y": "#b59f3b", "G": "#538d4e", "ink": "white"}
LIGHT = {"page": "white", "B": "#787c7e", "Y": "#c9b458", "G": "#6aaa64", "ink": "white"}
CONTRAST = DARK | {"Y": "#85c0f9", "G": "#f5793a"}
STEP, LEFT, TOP = 66, 40, 120


def play(answer, *guesses):
    return [(guess, score(guess, answer)) for guess in guesses]


def draw_screen(*boards, colours=DARK, gap=6, typed="", keyboard=True, turns=None, across=None):
    """Draw boards, each a list of words with their clues, so many `across` or all side by side."""
    length = len(boards[0][0][0]) if boards[0] else 5
    turns, across = turns or len(boards) + 5, across or len(boards)
    width = 2 * LEFT + across * (length + 1) * STEP - STEP
    keys_top = TOP + len(boards) // across * (turns + 1) * STEP - 2
    screen = Image.new("RGB", (width, keys_top + 220), colours["page"])
    pen = ImageDraw.Draw(screen)

    def draw_tile(box, letter, fill, size):
        ink = colours["ink"] if fill or colours is not LIGHT else "black"
        pen.rectangle(box, fill, None if fill else "#565758", 2)
        middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        pen.text(middle, letter.upper(), ink, ImageFont.load_default(size), "mm", stroke_width=1)

    for number, rows in enumerate(boards):
        rows = [*rows, (typed.ljust(length), " " * length), *[(" " * length,) * 2] * turns][:turns]
        for row, (word, clue) in enumerate(rows):
            for column, (letter, colour) in enumerate(zip(word, clue, strict=True)):
                x = LEFT + (number % across * (length + 1) + column) * STEP
                y = TOP + (number // across * (turns + 1) + row) * STEP
                draw_tile((x, y, x + STEP - gap, y + STEP - gap), letter, colours.get(colour), 34)
    for row, keys in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"] if keyboard else []):
        for column, key in enumerate(keys):
            x, y = 10 + 19 * (10 - len(keys)) + 38 * column, keys_top + 62 * row
            draw_tile((x, y, x + 33, y + 54), key, colours["G" if key in "ae" else "B"], 20)
    return screen


def save_screen(path, *boards, taken=None, saved=None, **looks):
    """Save a screen. `taken` goes in its EXIF data, and `saved` is the time of its file."""
    path.parent.mkdir(exist_ok=True, parents=True)
    exif = Image.Exif()
    if taken:
        exif[0x8769] = {0x9003: f"{datetime.fromisoformat(taken):%Y:%m:%d %H:%M:%S}"}
    draw_screen(*boards, **looks).save(path, exif=exif.tobytes() if taken else b"")
    if saved:
        os.utime(path, (stamp := datetime.fromisoformat(saved).timestamp(), stamp))
    return path
