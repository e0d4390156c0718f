from wordlebot._cli import saved, starting
from wordlebot._cli.options import Day, GameOptions, ThemeName
from wordlebot._cli.screen import verbatim


def share(day: Day = None, theme: ThemeName = None) -> None:
    """Print the last game's summary again, and nothing else.

    Example: wordlebot share | pbcopy
    """
    settings = starting.settings_for(theme=theme)
    verbatim(saved.share_text(saved.last_finished(GameOptions(day=day)), settings))
