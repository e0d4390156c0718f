from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlebot._cli import saved, starting
from wordlebot._cli.options import Exact, GameOptions, LookOptions, Opener
from wordlebot._cli.prompt.dialogue import Dialogue
from wordlebot._cli.prompt.lines import at_terminal, read_line
from wordlebot._cli.prompt.parsing import sample_clue
from wordlebot._cli.screen import say, show, verbatim, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.views import board
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import WordlebotError, counted
from wordlebot._reporting import silently
from wordlebot._rules.game import Game
from wordlebot._rules.match import checked, match_of
from wordlebot._session.session import start
from wordlebot._store.answers import load_history
from wordlebot._store.games import Record

_STALE_DAYS = 31


def play(
    options: GameOptions,
    looks: LookOptions,
    opener: Opener = None,
    exact: Exact = False,
    resume: Annotated[bool, Option("--resume", help="Go on with an unfinished game.")] = False,
) -> None:
    """Get a guess, type its clue, and repeat. This is the default.

    Example: wordlebot play --hard --opener crane
    """
    settings = starting.settings_for(options, looks, opener=opener)
    resumed = saved.last_unfinished(options) if resume else _offered(options)
    setup = resumed.setup if resumed else starting.setup_for(options, settings)
    match = setup.match(warn)
    bot = starting.players_bot(match, settings, exact=exact)
    if resumed:
        match = checked(match_of(replace(match.boards[0], turns=resumed.turns)))

    keeper = saved.Keeper(resumed or setup.record(match))
    dialogue = Dialogue(start(match, bot), settings, keeper.save)
    say(_title(keeper.record), "bold")
    say(f"Type each clue, like {sample_clue(dialogue.session)}, or help.", "dim")
    try:
        dialogue.run()
    except EOFError:
        _close(keeper.record, dialogue.session.match.boards[0], settings)
        raise WordlebotError(f"the input ended before the game did{keeper.hint}") from None
    except KeyboardInterrupt:
        say(f"Stopped{keeper.hint}", stderr=True)
        raise
    if not keeper.record.over:
        say(f"Stopped{keeper.hint}")
    _close(keeper.record, dialogue.session.match.boards[0], settings)


def _offered(options: GameOptions) -> Record | None:
    if not (at_terminal() and (left := saved.left_today(options))):
        return None
    question = f"Resume {_title(left)} ({counted(len(left.turns), 'row')})? [Y/n] "
    while (reply := read_line(question).lower()) not in ("", "y", "yes", "n", "no"):
        say("Type y or n.")
    return None if reply.startswith("n") else left


def _title(record: Record) -> str:
    words = Path(record.setup.recipe.words).name
    name = f"wordlebot: {words}" if record.puzzle is None else f"Wordle {record.puzzle:,}"
    return f"{name}, hard mode" if record.setup.hard else name


def _close(record: Record, game: Game, settings: Settings) -> None:
    if game.solved:
        say()
        show(board.solved(game))
    if record.over:
        say()
        verbatim(saved.share_text(record, settings))
    if game.solved and record.puzzle is not None and record.setup.recipe.history:
        _tip(min(record.puzzle, number_of(date.today())))


def _tip(puzzle: int) -> None:
    latest = load_history(silently).before(puzzle).latest
    if puzzle - latest > _STALE_DAYS:
        cure = "For better guesses: wordlebot answers sync"
        say(stderr=True)
        say(f"Tip: past answers end at {day_of(latest)}. {cure}", "dim", stderr=True)
