"""Makes the manual's samples and pictures with the real program: python docs/samples.py [--check]

A sample is a `console` block. Its commands are run as tests/replay.py describes, and their output
is filled in. With --check, nothing is written, and a stale file is an error.
"""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from datetime import date
from pathlib import Path
from random import Random
from runpy import run_path

from PIL import Image, ImageChops
from screens import Screen

from wordlebot import Game, load_vocabulary, score
from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._vocabularies.bundled import past_answers

DOCS = Path(__file__).resolve().parent
TODAY = date(2026, 8, 21)
DAYS_PLAYED = 45
SHOT = "trace", "adieu", "later", "grate", "trace"  # the answer, and then the guesses
# Of 255, in any small patch. Each version of Pillow draws letters a little in its own way.
SAME_PICTURE = 60

tests = run_path(str(DOCS.parent / "tests" / "screens.py"))
chats = run_path(str(DOCS.parent / "tests" / "chat_exports.py"))
replay = run_path(str(DOCS.parent / "tests" / "replay.py"))["replay"]


def make_up_record() -> None:
    """Log the games of a made-up player, who plays a common word that fits the last two rows."""
    words, draw, rows = load_vocabulary(history=False), Random(3), ["date,answer,guesses"]
    common = {word for word in words.guesses[:3000] if words.weights[word] > 0.5}
    for puzzle in range(puzzle_on(TODAY) - DAYS_PLAYED, puzzle_on(TODAY)):
        answer, guesses = past_answers()[puzzle], [draw.choice(["crane", "adieu", "crane"])]
        while guesses[-1] != answer and len(guesses) < 6:
            game = Game(words)
            for guess in guesses[-2:] if len(guesses) == 3 else guesses:
                game = game.play(guess, score(guess, answer))
            guesses.append(draw.choice(sorted({answer, *common.intersection(game.candidates)})))
        rows.append(f"{day_of(puzzle)},{answer},{' '.join(guesses)}")
    Path("games.csv").write_text("\n".join(rows))
    replay("$ wordlebot games log games.csv --no-hard\n", TODAY)


def make_up_chat() -> None:
    """Write three months of a made-up group's chat, and draw its card."""
    draw, posts = Random(1), []
    for puzzle in range(puzzle_on(TODAY) - 81, puzzle_on(TODAY) + 1):
        difficulty = draw.gauss(0, 0.4)
        for letter, average in zip("ABCDEF", (3.9, 4.3, 3.6, 4.0, 4.5, 3.7), strict=True):
            taken = min(max(round(draw.gauss(average + difficulty, 1)), 2), 7)
            if draw.random() < 0.85:
                posts.append((f"Player {letter}", chats["share"](puzzle, taken)))
    Path("chat.txt").write_text(chats["android"](posts), "utf-8")
    replay("$ wordlebot league chat.txt --card league.png\n", TODAY)


def fill_samples(page: str, recorded: Path) -> str:
    def fill(block: re.Match[str]) -> str:
        home = Path(os.environ["WORDLEBOT_HOME"])
        shutil.rmtree(home)
        shutil.copytree(recorded, home)  # so that no sample changes the next
        return f"```console\n{replay(block[1], TODAY)}```"

    return re.sub(r"```console\n(.*?)```", fill, page, flags=re.DOTALL)


def draw_screens() -> Iterator[tuple[str, str]]:
    game = Screen("--date 2026-08-19 --no-record", TODAY, shows_command=False)
    guess = ""
    for keys in 6, 6, 3:
        guess = game.wait_for(rf"Colours for (?!{guess}>)(\w+)> like")[1]
        game.type(f"{score(guess, 'grill').lower()}\r"[:keys])
    game.wait_for(r"> [gyb]{3} ")
    yield "game.svg", game.draw()

    review = Screen("shot.png", TODAY, lines=32)
    review.wait_for("For a card to share")
    yield "review.svg", review.draw()
    replay("$ wordlebot review --date today --card card.png\n", TODAY)

    drill = Screen("practice --mistakes --seed 1", TODAY)
    drill.wait_for("Your word>")
    drill.type("about\r")
    drill.wait_for("Next drill")
    yield "drill.svg", drill.draw()


def is_same_picture(one: Path, other: Path) -> bool:
    with Image.open(one) as first, Image.open(other) as second:
        if first.size != second.size:
            return False
        return (
            ImageChops.difference(first.reduce(8), second.reduce(8)).convert("L").getextrema()[1]
            < SAME_PICTURE
        )


def find_stale_files() -> dict[Path, bytes]:
    """Make everything in the current folder, and return the new content of what differs."""
    tests["save_screen"](Path("shot.png").resolve(), tests["play"](*SHOT), taken=f"{TODAY}T08")
    make_up_record()
    make_up_chat()
    shutil.copytree(os.environ["WORDLEBOT_HOME"], recorded := Path("recorded"))
    texts = {DOCS / name: picture for name, picture in draw_screens()}
    for page in [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]:
        texts[page] = fill_samples(page.read_text("utf-8"), recorded)
    made = {path: text.encode() for path, text in texts.items()}
    stale = {
        path: new for path, new in made.items() if not path.exists() or path.read_bytes() != new
    }
    for card in Path("card.png"), Path("league.png"):
        if not ((DOCS / card).exists() and is_same_picture(DOCS / card, card)):
            stale[DOCS / card] = card.read_bytes()
    return stale


def main() -> None:
    for variable in [name for name in os.environ if re.match("WORDLEBOT_|.*COLOR|LINES", name)]:
        del os.environ[variable]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(WORDLEBOT_HOME=str(Path(folder, "home")), COLUMNS="80", TERM="xterm")
        stale = find_stale_files()
    if stale and "--check" in sys.argv:
        sys.exit(f"Stale: {', '.join(path.name for path in stale)}. Run: python docs/samples.py")
    for path, content in stale.items():
        path.write_bytes(content)


if __name__ == "__main__":
    main()
