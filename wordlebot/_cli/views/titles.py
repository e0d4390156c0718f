"""What a game is called: on screen, and in its share text."""

from pathlib import Path

from wordlebot._analysis import share
from wordlebot._cli.theme import Theme
from wordlebot._rules.match import usual_turns
from wordlebot._store.bundled import CLASSIC, NYT
from wordlebot._store.records import Kind, Record, Setup


def title(setup: Setup) -> str:
    recipe = setup.recipe
    name = _daily_name(setup) or _name(setup)
    parts = [f"{name}: {Path(recipe.words).name}" if name == "wordlebot" else name]
    if recipe.boards > 1:
        parts.append(f"{recipe.boards} boards{' in sequence' if recipe.sequence else ''}")
    return ", ".join([*parts, "hard mode"] if setup.hard else parts)


def share_text(record: Record, theme: Theme) -> str:
    setup, boards = record.setup, record.setup.recipe.boards
    name = _daily_name(setup) or (
        f"{_name(setup)}, {boards} boards" if boards > 1 else _name(setup)
    )
    return share.summary(name, record.clues, record.max_turns, setup.hard, theme.emoji)


def command(setup: Setup) -> str:
    return "wordlebot practice" if setup.kind == Kind.PRACTICE else "wordlebot play"


def _daily_name(setup: Setup) -> str | None:
    recipe = setup.recipe
    if setup.kind == Kind.PRACTICE or recipe.words.lower() not in (NYT, CLASSIC):
        return None
    usual = recipe.turns in (None, usual_turns(recipe.boards, recipe.sequence))
    return share.daily_name(recipe.boards, setup.day, sequence=recipe.sequence, usual_turns=usual)


def _name(setup: Setup) -> str:
    if setup.kind == Kind.PRACTICE:
        which = (
            "Absurdle" if setup.absurdle else setup.day if setup.seed is None else f"#{setup.seed}"
        )
        return f"wordlebot practice {which}"
    if setup.absurdle:
        return "Absurdle"
    return "wordlebot" if setup.puzzle is None else f"Wordle {setup.puzzle:,}"
