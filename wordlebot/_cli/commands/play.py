from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlebot._cli import setup, views
from wordlebot._cli.dialogue import Dialogue, sample_clue
from wordlebot._cli.options import Exact, GameOptions, LookOptions, Opener
from wordlebot._cli.screen import say, verbatim, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.typed import at_terminal, read_line
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import WordlebotError, counted
from wordlebot._reporting import silently
from wordlebot._rules.game import Game, read_turn, with_turns
from wordlebot._store.answers import load_history
from wordlebot._store.games import Record, save_game, saved_games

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
    settings = setup.settings_for(options, looks, opener=opener)
    saved = _unfinished(options) if resume else _offered(options)
    rules = setup.rules_of(saved) if saved else setup.rules_for(options, settings)
    game = rules.game(exact)
    game, opener = setup.opening(game, settings, exact)
    if saved:
        game = with_turns(game, (read_turn(game.vocabulary, *turn) for turn in saved.turns))

    keeper = _Keeper(saved or rules.record(game))
    dialogue = Dialogue(game, settings, opener, exact, keeper.save)
    say(_title(keeper.record), "bold")
    say(f"Type each clue, like {sample_clue(game)}, or help.", "dim")
    try:
        dialogue.run()
    except EOFError:
        _close(keeper.record, dialogue.game, settings)
        raise WordlebotError(f"the input ended before the game did{keeper.hint}") from None
    except KeyboardInterrupt:
        say(f"Stopped{keeper.hint}", stderr=True)
        raise
    if not keeper.record.over:
        say(f"Stopped{keeper.hint}")
    _close(keeper.record, dialogue.game, settings)


class _Keeper:
    """Saves the game after every change. A disk that refuses gets one warning."""

    def __init__(self, record: Record) -> None:
        self.record, self._failing = record, False

    def save(self, game: Game) -> None:
        self.record = self.record.with_turns(game.turns)
        try:
            save_game(self.record)
            self._failing = False
        except WordlebotError as error:
            if not self._failing:
                warn(f"{error}; the game goes on unsaved")
            self._failing = True

    @property
    def hint(self) -> str:
        kept = self.record.turns and not self._failing and not self.record.over
        return "; go on with: wordlebot play --resume" if kept else ""


def _unfinished(options: GameOptions) -> Record:
    games = [record for record in saved_games(warn, options.day) if not record.solved]
    for record in reversed(games):
        if setup.matches(record, options):
            return record
    raise WordlebotError(f"there is no unfinished game{' with these options' if games else ''}")


def _offered(options: GameOptions) -> Record | None:
    if not at_terminal():
        return None
    day = options.day or date.today()
    games = [record for record in saved_games(warn, day) if setup.matches(record, options)]
    if not games or games[-1].solved:
        return None
    question = f"Resume {_title(games[-1])} ({counted(len(games[-1].turns), 'row')})? [Y/n] "
    while (reply := read_line(question).lower()) not in ("", "y", "yes", "n", "no"):
        say("Type y or n.")
    return None if reply.startswith("n") else games[-1]


def _title(record: Record) -> str:
    words = Path(record.recipe.words).name
    name = f"wordlebot: {words}" if record.puzzle is None else f"Wordle {record.puzzle:,}"
    return f"{name}, hard mode" if record.hard else name


def _close(record: Record, game: Game, settings: Settings) -> None:
    if game.solved:
        say()
        views.solved(game)
    if record.over:
        say()
        verbatim(setup.share_summary(record, settings))
    if game.solved and record.puzzle is not None and record.recipe.history:
        _tip(min(record.puzzle, number_of(date.today())))


def _tip(puzzle: int) -> None:
    latest = load_history(silently).before(puzzle).latest
    if puzzle - latest > _STALE_DAYS:
        cure = "For better guesses: wordlebot answers sync"
        say(stderr=True)
        say(f"Tip: past answers end at {day_of(latest)}. {cure}", "dim", stderr=True)
