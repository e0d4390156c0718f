from dataclasses import asdict, replace
from typing import Annotated

from typer import Argument, Option

from wordlebot._analysis import review as analysis
from wordlebot._analysis.solve import solve
from wordlebot._cli import saved, starting
from wordlebot._cli.given import check_guesses
from wordlebot._cli.options import GameOptions, Json, ThemeName
from wordlebot._cli.screen import progress, say, say_json, show, warn
from wordlebot._cli.theme import Theme
from wordlebot._cli.views import board, tables
from wordlebot._errors import WordlebotError, counted
from wordlebot._rules.clues import Turn, clue_for, is_win
from wordlebot._rules.game import Game
from wordlebot._rules.hosts import Secret
from wordlebot._rules.match import match_of

# Plain words, each for anything below so many guesses
_SKILL = {0.005: "as good as any", 0.1: "a good move", 0.25: "a fair move", 99: "a costly move"}
_LUCK = {-0.5: "very unlucky", -0.1: "unlucky", 0.1: "as expected", 0.5: "lucky", 99: "very lucky"}


def review(
    options: GameOptions,
    played: Annotated[
        list[str] | None,
        Argument(metavar="[WORD]...", help="The guesses. Without any, the last game played."),
    ] = None,
    answer: Annotated[
        str | None, Option("--answer", metavar="WORD", help="The word, if it was not found.")
    ] = None,
    theme: ThemeName = None,
    as_json: Json = False,
) -> None:
    """See the skill and the luck in each turn of a game.

    Example: wordlebot review crane moist camel
    """
    settings = starting.settings_for(options, theme=theme)
    record = None if played else saved.last_finished(options)
    if record and not (record.solved or answer):
        raise WordlebotError("the last game was lost, so give its word with --answer")
    game = (record.setup if record else starting.setup_for(options, settings)).match(warn).boards[0]
    if record:
        played = [turn.guess for turn in record.turns]
    guesses = [game.vocabulary.read(text) for text in played or []]
    answer = game.vocabulary.read(answer or guesses[-1])
    turns = tuple(Turn(guess, clue_for(guess, answer)) for guess in guesses)
    if not record:
        check_guesses(match_of(replace(game, turns=turns)), settings)
    elif turns != record.turns:
        raise WordlebotError(f"{game.vocabulary.show(answer)} does not fit the last game's clues")

    game = analysis.admitting(game, answer)
    bot = starting.new_bot(match_of(game))
    with progress("Reviewing") as bar:
        result = analysis.review(bot, game, turns, bar)
    if as_json:
        lost = {"still_needed": result.still_needed} if result.still_needed else {}
        steps = list(map(asdict, result.turns))
        say_json({"expected_guesses": result.expected_guesses, "turns": steps, **lost})
    else:
        _show(result, game, settings.look)
        [bots] = solve(bot, match_of(game), Secret((answer,))).match.boards
        say(f"The bot takes {counted(len(bots.turns), 'guess', 'guesses')}:", "bold")
        show(board.rows(bots, settings.look))


def _show(result: analysis.Review, game: Game, theme: Theme) -> None:
    capitals = game.vocabulary.show
    for number, turn in enumerate(result.turns, 1):
        show(board.row(number, capitals(turn.guess), turn.clue, theme))
        left = "Solved" if is_win(turn.clue) else f"{counted(turn.remaining, 'word')} left"
        say(f"   {left}. Bot's choice: {capitals(turn.best)}")
        skill = "the best move" if turn.guess == turn.best else _plainly(turn.given_up, _SKILL)
        say(f"   Skill: {skill}, gave up {turn.given_up:.2f}")
        change = "cost" if round(turn.luck, 2) < 0 else "saved"
        say(f"   Luck:  {_plainly(turn.luck, _LUCK)}, {change} {abs(turn.luck):.2f}")
        say()

    given_up, luck = sum(t.given_up for t in result.turns), sum(t.luck for t in result.turns)
    sums = [
        ("Expected at the start", f"{result.expected_guesses:.2f}"),
        ("Given up", f"{given_up:+.2f}"),
        ("Good luck" if luck > 0 else "Bad luck", f"{-luck:+.2f}"),
        *([("Still to go", f"{-result.still_needed:+.2f}")] if result.still_needed else []),
        ("Taken", f"{len(result.turns):.2f}"),
    ]
    show(tables.table(("In all", "Guesses"), sums))
    say()


def _plainly(guesses: float, scale: dict[float, str]) -> str:
    return next(words for most, words in scale.items() if guesses < most)
