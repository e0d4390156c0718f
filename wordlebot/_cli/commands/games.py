"""`share`, `undo` and `carry-over`: the commands on the games in a player's record."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated, Any

from typer import Option

from wordlebot._analysis.stats import Totals
from wordlebot._cli.context import find_finished_game
from wordlebot._cli.options import Day, MatchOptions, ThemeName, day_option
from wordlebot._cli.output import say, say_verbatim, warn
from wordlebot._cli.settings import load_settings
from wordlebot._messages import BadOption, WordlebotError, pluralize, quote
from wordlebot._nyt.calendar import FIRST_DAY, NYT_TURNS
from wordlebot._record.carried_totals import remove_totals, save_totals
from wordlebot._record.saved_games import load_games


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


def _read_distribution(text: str) -> dict[int, int]:
    counts = text.replace(",", " ").split()
    if len(counts) != NYT_TURNS or not all(n.isdecimal() and len(n) < 6 for n in counts):
        raise BadOption(f"--wins takes six numbers, such as 0,9,61,80,35,10, not {quote(text)}")
    return dict(enumerate(map(int, counts), 1))


def _last_day_played(today: date) -> date:
    has_played = any(game.is_over and game.is_daily for game in load_games(warn, today))
    return today if has_played else today - timedelta(1)
