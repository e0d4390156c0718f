"""`wordlebot share`: a finished game's share text."""

from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._cli.options import Day, ThemeName
from wordlebot._cli.output import say, say_verbatim, warn
from wordlebot._cli.views.games import tell_why_not
from wordlebot._messages import WordlebotError
from wordlebot._record.record import Record, Standing
from wordlebot._settings.settings import load_settings


def share(
    today: date,
    day: Day = None,
    theme: ThemeName = None,
    copy: Annotated[bool, Option("--copy", help="Put it on the clipboard too.")] = False,
) -> None:
    """Print the last game's share text again, in the theme that it was played in.

    Example: wordlebot share --copy
    """
    settings = load_settings({"theme": theme}, warn)
    record = Record(today, warn)
    game = record.find_finished(day)
    say_verbatim(
        text := game.share_text(settings.with_theme_of_game(game.theme).active_theme.emoji)
    )
    if (standing := record.find_standing(game)) is Standing.OTHER_ANSWER:
        say(tell_why_not(game, standing, [])[0], stderr=True)
    if copy:
        _copy_to_clipboard(text)
        say("Copied.", "dim", stderr=True)


def _copy_to_clipboard(text: str) -> None:
    # This is imported here because it is seldom needed, and would slow every start.
    import pyperclip

    try:
        pyperclip.copy(text)
        # The clipboard is read back, since the system's copying tool may fail without an error.
        copied = pyperclip.paste()
    except pyperclip.PyperclipException:
        raise WordlebotError(
            "no clipboard is at hand; on Linux, install wl-clipboard or xclip"
        ) from None
    if copied.split() != text.split():
        raise WordlebotError("could not copy it, as the clipboard did not take the text")
