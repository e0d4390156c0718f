"""Questions that are put to a player at a terminal, outside a game."""

from collections.abc import Sequence
from typing import TypeVar

from wordlebot._cli.output import say
from wordlebot._cli.prompt.pastes import drop_rest_of_paste
from wordlebot._cli.prompt.terminal import WaitingKeys, ask

Offer = TypeVar("Offer", bound=str)

_REPLIES = dict.fromkeys(["y", "yes"], True) | dict.fromkeys(["n", "no", "q", "quit"], False)
_CHOICES = {True: "[Y/n]", False: "[y/N]", None: "[y/n]"}


def read_reply(typed: str) -> bool | None:
    """Read a yes or a no, or return None for anything else."""
    return _REPLIES.get(typed.lower())


def confirm(question: str, default: bool | None = True) -> bool:
    """Ask a yes-or-no question until it is answered.

    Pressing Enter alone gives `default`. If `default` is None, the player must type y or n.
    """
    while True:
        typed = ask(f"{question} {_CHOICES[default]} ").strip().lower()
        if (reply := _REPLIES.get(typed) if typed else default) is not None:
            return reply
        # Discard the rest of any paste, since a blank line in it would count as pressing Enter.
        drop_rest_of_paste()
        say("Type y or n first; I did not use that.")


def choose(offers: Sequence[Offer]) -> Offer | None:
    """List some choices, and return the one whose first letter the player types.

    Return None if the player declines or presses Enter alone.
    """
    by_letter = {offer[0]: offer for offer in offers}
    for letter in by_letter:
        say(f"  {letter}  {by_letter[letter]}")
    while typed := ask(f"Type {', '.join(by_letter)} or just Enter: ").strip().lower():
        if _REPLIES.get(typed) is False:
            break
        if (offer := by_letter.get(typed[0])) and offer.startswith(typed[:4]):
            return offer
        drop_rest_of_paste()
        say("That is none of them; I did not use it.")
    return None


def confirm_going_on(question: str) -> bool:
    """Ask a yes-or-no question about continuing, unless the player has already typed ahead.

    A yes or a no that was typed ahead is used as the reply. Other text, such as the next guess,
    counts as yes and is left for the next prompt.
    """
    keys = WaitingKeys()
    line, line_end, _ = keys.peek().partition("\n")
    if not line_end:
        return bool(line) or confirm(question)
    if (typed := line.strip().lower()) in ("", *_REPLIES):
        keys.take(line + line_end)
    return _REPLIES.get(typed, True)
