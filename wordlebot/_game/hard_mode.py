"""The NYT's rule for hard mode: a guess must keep every green in place and use every yellow.

A grey letter may be played again, and a yellow may stay in the place that was ruled out.
"""

from collections.abc import Iterator

from wordlebot._game.facts import Facts, Show, name_copies
from wordlebot._game.letters import tiles


def find_breaches(facts: Facts, guess: str, show: Show = str.upper) -> Iterator[str]:
    """Yield each way in which a guess breaks the rule of hard mode.

    >>> from wordlebot._game.clues import Turn
    >>> list(find_breaches(Facts.from_turns([Turn("cat", "GBY")]), "bun"))
    ['letter 1 must be C', 'the guess must contain one C', 'the guess must contain one T']
    """
    for place, letter in sorted(facts.greens.items()):
        if tiles(guess)[place] != letter:
            yield f"letter {place + 1} must be {show(letter)}"
    for letter, copies in facts.least.items():
        if tiles(guess).count(letter) < copies:
            yield f"the guess must contain {name_copies(copies, show(letter))}"
