"""`share`, `log`, `undo` and `carry-over`: the commands on the games in a player's record."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated, Any

from typer import Argument, Option

from wordlebot._analysis.stats import Totals
from wordlebot._cli.context import GameContext, find_finished_game
from wordlebot._cli.options import Answer, Day, GameOptions, MatchOptions, ThemeName, day_option
from wordlebot._cli.output import say, say_verbatim, warn
from wordlebot._cli.settings import load_settings
from wordlebot._game.hosts import SecretHost
from wordlebot._messages import BadOption, WordlebotError, pluralize, quote
from wordlebot._nyt.calendar import FIRST_DAY, NYT_TURNS, puzzle_on
from wordlebot._play.setup import Kind
from wordlebot._record.carried_totals import load_totals, remove_totals, save_totals
from wordlebot._record.marks import rate_game
from wordlebot._record.saved_games import SavedGame, games_that_count, load_games


def share(
    day: Day = None,
    theme: ThemeName = None,
    copy: Annotated[bool, Option("--copy", help="Put it on the clipboard too.")] = False,
) -> None:
    """Print the last game's share text again, and nothing else.

    Example: wordlebot share --copy
    """
    emoji = load_settings({"theme": theme}).active_theme.emoji
    say_verbatim(text := find_finished_game(MatchOptions(day=day)).share_text(emoji))
    if copy:
        _copy_to_clipboard(text)
        say("Copied.", "dim", stderr=True)


def log(
    today: date,
    played: Annotated[list[str], Argument(metavar="WORD...", help="Your guesses, in order.")],
    options: GameOptions,
    answer: Answer = None,
    theme: ThemeName = None,
) -> None:
    """Record a game that you played elsewhere, and print its share text.

    Example: wordlebot log crane prose drive tribe --date 2026-08-17
    """
    context = GameContext.from_options(options, today, theme=theme)
    setup, turns = context.setup, context.match.vocabulary.max_turns
    if len(played) > turns:
        raise WordlebotError(
            f"that is {len(played)} guesses, but the game has {pluralize(turns, 'turn')}"
        )
    answers = (_choose_answer(context, answer, played),)
    game = SavedGame.from_match(setup, context.play_words(played, SecretHost(answers)))
    if not game.is_over:
        why = "is not the answer" if answer else f"is not the known answer of {setup.day}"
        raise WordlebotError(f"the last guess {why}, and turns are left; nothing was recorded")

    game = game.save()
    say_verbatim(game.share_text(context.settings.active_theme.emoji))
    if setup.kind == Kind.FUTURE:
        warn(f"the game is kept, but does not count: {setup.day} is in the future")
    elif games_that_count(load_games(warn, setup.day), game.setup, today) not in ([], [game]):
        warn(f"the game is kept, but does not count: {setup.day} already has a finished game")
    else:
        carried = load_totals(warn) if setup.is_nyt_game else None
        if carried and setup.day <= carried.through:
            warn(f"your NYT totals already include {setup.day}, so only your marks change")
        with suppress(WordlebotError):
            rate_game(game, today, warn, answers)


def undo() -> None:
    """Take back the last game's last row, such as a mistyped all-green.

    Example: wordlebot undo
    """
    if not (games := load_games(warn)):
        raise WordlebotError("there is no game to undo")
    game = games[-1]
    if game.guesses:
        row = len(game.guesses) - 1
        clues = ",".join(clues[row] for clues in game.clues if len(clues) > row)
        taken, left = f"{game.guesses[row]} {clues}", game.rewind_to(row)
    else:
        taken, left = pluralize(len(game.grids), "grid"), replace(game, grids=())
    rest = (
        f"Go on with: {game.setup.resume_command}" if left.save().file else "Nothing is left of it."
    )
    say(f"Took back {taken} from the game of {game.setup.day}. {rest}")


def _count_option(name: str, help: str) -> Any:
    return Option(name, min=0, max=10**5, metavar="N", help=help)


def carry_over(
    today: date,
    played: Annotated[int | None, _count_option("--played", "Games played.")] = None,
    wins: Annotated[
        str | None, Option("--wins", metavar="N,N,N,N,N,N", help="Wins in one guess, two... six.")
    ] = None,
    streak: Annotated[int, _count_option("--streak", "The current streak.")] = 0,
    max_streak: Annotated[int | None, _count_option("--max-streak", "The longest streak.")] = None,
    day: Annotated[date | None, day_option("--date", "The last day that they include.")] = None,
    remove: Annotated[bool, Option("--remove", help="Take the totals back.")] = False,
) -> None:
    """Start your stats from the totals that the NYT shows you.

    Example: wordlebot carry-over --played 200 --wins 0,9,61,80,35,10 --streak 12 --max-streak 48
    """
    if remove:
        remove_totals()
        say("Took back your NYT totals. The games recorded here count as before.")
        return
    if played is None or wins is None:
        raise BadOption("give --played and --wins, as the NYT's statistics show them")
    distribution, day = _read_distribution(wins), day or _last_day_played(today)
    won, longest = sum(distribution.values()), streak if max_streak is None else max_streak
    if not streak <= longest <= won <= played:
        raise BadOption(
            f"these cannot be: {played} played, {won} won, and streaks of {streak} and {longest}"
        )
    if not FIRST_DAY <= day <= today:
        raise BadOption(f"--date must be from {FIRST_DAY} to today, not {day}")
    save_totals(Totals(day, played, won, streak, longest, distribution))
    say(f"Carried over {pluralize(played, 'game')}, taken to run up to {day}.")
    say("Games recorded here count from the next day. To take it back, add --remove.", "dim")


def _copy_to_clipboard(text: str) -> None:
    import pyperclip  # late, as it is seldom needed

    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        raise WordlebotError(
            "no clipboard is at hand; on Linux, install wl-clipboard or xclip"
        ) from None


def _choose_answer(context: GameContext, given: str | None, played: list[str]) -> str:
    """Take that day's answer if it is known, or else the one given, or else the last guess."""
    words, day, known = context.match.vocabulary, context.setup.day, None
    if context.setup.uses_history:
        known = context.past_answers.load_published().answers.get(puzzle_on(day))
    answer = words.read(given or played[-1])
    if given and known and answer != known:
        raise WordlebotError(
            f"the answer of {day} is known not to be {words.show(answer)}; check --date"
        )
    if not (given or known) and len(played) == words.max_turns:
        say(f"I took {words.show(answer)} for the answer; for a loss, give --answer.", stderr=True)
    return known or answer


def _read_distribution(text: str) -> dict[int, int]:
    counts = text.replace(",", " ").split()
    if len(counts) != NYT_TURNS or not all(n.isdecimal() and len(n) < 6 for n in counts):
        raise BadOption(f"--wins takes six numbers, such as 0,9,61,80,35,10, not {quote(text)}")
    return dict(enumerate(map(int, counts), 1))


def _last_day_played(today: date) -> date:
    has_played = any(game.is_over and game.is_daily for game in load_games(warn, today))
    return today if has_played else today - timedelta(1)
