from wordlebot._cli import setup
from wordlebot._cli.options import Day, GameOptions, ThemeName
from wordlebot._cli.screen import verbatim


def share(day: Day = None, theme: ThemeName = None) -> None:
    """Print the last game's summary again, and nothing else.

    Example: wordlebot share | pbcopy
    """
    settings = setup.settings_for(theme=theme)
    verbatim(setup.share_summary(setup.last_game(GameOptions(day=day)), settings))
