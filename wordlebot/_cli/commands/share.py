from typing import Annotated

from typer import Option

from wordlebot._cli import saved, starting
from wordlebot._cli.options import Day, MatchOptions, ThemeName
from wordlebot._cli.screen import say, verbatim
from wordlebot._cli.views.titles import share_text
from wordlebot._errors import WordlebotError


def share(
    day: Day = None,
    theme: ThemeName = None,
    copy: Annotated[bool, Option("--copy", help="Put it on the clipboard too.")] = False,
) -> None:
    """Print the last game's share text again, and nothing else.

    Example: wordlebot share --copy
    """
    settings = starting.settings_for(theme=theme)
    verbatim(text := share_text(saved.last_finished(MatchOptions(day=day)), settings.look))
    if copy:
        _copy(text)
        say("Copied.", "dim", stderr=True)


def _copy(text: str) -> None:
    import pyperclip  # late, as it is seldom needed

    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        raise WordlebotError(
            "no clipboard is at hand; on Linux, install wl-clipboard or xclip"
        ) from None
