"""Shows how other people play a puzzle, in words and as a chart.

The figures are estimates, so they are rounded.
"""

from rich.text import Text

from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import join_with_and
from wordlebot._people.crowd import LOSS, CrowdEstimate, Popularity, round_share

CHART_WIDTH = 4 * LOSS

_BLOCKS = " ▁▂▃▄▅▆▇█"
_CHART_HEIGHT = 3
_SCORES = "123456X"


def compare_with_crowd(crowd: CrowdEstimate, score: int | None, *, is_over: bool = True) -> str:
    """Say what other players average, and how many of them do worse than `score`.

    A `score` of None is a loss, and the text then says how many others lose too.
    """
    need = f"Other players average about {crowd.average:.1f}."
    if not is_over:
        return need
    if score is None:
        return f"{need} {round_share(crowd.distribution[-1]).capitalize()} lose too."
    return f"{need} {round_share(crowd.share_beaten_by(score)).capitalize()} do worse than you."


def draw_chart(crowd: CrowdEstimate, own: int | None) -> list[Text]:
    """Draw a bar chart of other players' scores, and highlight the bar for the player's score.

    `own` is the player's number of guesses, or `LOSS` for a lost game, or None for an unfinished
    one.
    """
    steps = len(_BLOCKS) - 1
    scale = _CHART_HEIGHT * steps / max(crowd.distribution)
    heights = [max(round(share * scale), 1) for share in crowd.distribution]
    styles = ["bold green" if score == own else "dim" for score in range(1, LOSS + 1)]
    lines = []
    for floor in reversed(range(0, _CHART_HEIGHT * steps, steps)):
        bars = (f" {_BLOCKS[min(max(height - floor, 0), steps)] * 3}" for height in heights)
        lines.append(Text.assemble(*zip(bars, styles, strict=True)))
    labels = (f" [{name}]" if n == own else f"  {name} " for n, name in enumerate(_SCORES, 1))
    return [*lines, Text.assemble(*zip(labels, styles, strict=True))]


def tell_shares(crowd: CrowdEstimate) -> str:
    """Say what fraction of people get each score. This replaces the chart for a screen reader."""
    names = [f"in {score}" for score in _SCORES[:-1]] + ["lost"]
    shares = zip(names, map(round_share, crowd.distribution), strict=True)
    return f"Estimated shares: {'; '.join(f'{name}, {share}' for name, share in shares)}."


def name_commonest(popularity: Popularity, word: str, vocabulary: Vocabulary) -> str:
    """Compare the most popular guess with the player's, as in "EARTH 4%, yours 2%"."""
    if not popularity.commonest:
        return ""
    first = popularity.commonest[0]
    own = round_share(popularity.own_share, short=True)
    if first.word == word:
        return f"your word, {own}"
    return f"{vocabulary.show(first.word)} {round_share(first.share, short=True)}, yours {own}"


def tell_popular(popularity: Popularity, word: str, vocabulary: Vocabulary) -> str:
    """Name the three commonest guesses, and say how common the player's is."""
    if not (commonest := popularity.commonest[:3]):
        return ""
    if [one.word for one in commonest] == [word]:
        return f"By estimate, {round_share(popularity.own_share)} of people play your word."
    named = [f"{vocabulary.show(g.word)} ({round_share(g.share, short=True)})" for g in commonest]
    is_named = word in (one.word for one in commonest)
    own = "" if is_named else f"; {round_share(popularity.own_share)} play your word"
    return f"By estimate, people play {join_with_and(named)}{own}."
