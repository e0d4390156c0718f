"""Chooses the file and the colours for a card, which is a PNG picture of results to share."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from wordlebot._cli.output import at_terminal
from wordlebot._cli.prompt.questions import confirm
from wordlebot._messages import BadOption, WordlebotError, quote
from wordlebot._settings.themes import Theme

if TYPE_CHECKING:
    from wordlebot._review.canvas import CardColours


def choose_card_path(text: str, screenshot: Path | None) -> Path:
    """Return the path that was given to `--card`, after checking that it is safe to write to.

    Commands call this before doing any work, so that the card does not overwrite one of the
    player's own pictures by accident.
    """
    # This is imported here because it uses Pillow, which is slow to load.
    from wordlebot._review.canvas import check_card_path, holds_other_picture

    path = Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises)
    check_card_path(path)
    if screenshot and screenshot.exists() and path.exists() and path.samefile(screenshot):
        raise BadOption("the card would replace the screenshot, so give it another name")
    question = f"{quote(path.name)} is a picture of yours, and no card. Replace it?"
    if at_terminal() and holds_other_picture(path) and not confirm(question, default=False):
        raise WordlebotError("I left it alone. To review a screenshot, name it before --card")
    return path


def find_card_colours(theme: Theme) -> "CardColours":
    # This is imported here because it uses Pillow, which is slow to load.
    from wordlebot._review.canvas import CardColours

    return CardColours.around(theme.true_colours, is_light=theme.is_light)
