"""Insights on one screen: the costliest habits, strengths, openers and the trend."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import safe_text
from wordlebot._cli.views.tables import paragraph
from wordlebot._habits.advice import ADVICE, NAMES
from wordlebot._habits.insights import ENOUGH_GAMES, Habit, Insights, Trend
from wordlebot._messages import pluralize

_HABITS_IN_FULL = 3
_OPENERS_SHOWN = 3
_BARS = "▁▂▃▄▅▆▇█"
# The vertical axis of the skill chart spans at least this many marks, so that noise looks flat.
_LEAST_SPAN = 10


def draw_insights(found: Insights) -> Group:
    if found.skill is None:
        cure = "Play some, or log screenshots or a table of guesses: wordlebot games log FILE"
        return Group(
            safe_text(f"There are no rated games yet, as rating needs their words. {cure}")
        )
    games = pluralize(found.games, "game") + " without friends' grids" * found.leaves_out_grids
    lines: list[RenderableType] = [
        safe_text(f"{games}, with a skill of {found.skill:.0f}.", "bold")
    ]
    if found.games < ENOUGH_GAMES:
        caveat = f"This is only a first look: it takes about {ENOUGH_GAMES} games to be sure."
        lines.append(paragraph(caveat))
    lines += ["", *_list_habits(found), ""]
    if strengths := _name_strengths(found):
        lines.append(paragraph(strengths, "You do well  "))
    lines.append(paragraph(_compare_openers(found), "Openers      "))
    if found.trend:
        lines.append(paragraph(_draw_trend(found.trend), "Skill        "))
    if found.habits:
        lines.append(paragraph("wordlebot practice --mistakes", "To train     "))
    return Group(*lines)


def _list_habits(found: Insights) -> Iterator[RenderableType]:
    if not found.habits:
        yield paragraph("No habit shows: no kind of mistake keeps costing you guesses.")
    for number, habit in enumerate(found.habits[:_HABITS_IN_FULL], 1):
        game, row = habit.example
        yield Text.assemble((f"{number}. {NAMES[habit.kind]}", "bold"), f": {_price(habit)}")
        example = f"{found.spelling.show(game.guesses[row])}, {game.day}: {game.turns[row].text}"
        yield paragraph(example, "   ")
        yield paragraph(ADVICE[habit.kind], "   ", "italic")
    if smaller := found.habits[_HABITS_IN_FULL:][:_HABITS_IN_FULL]:
        costs = (f"{NAMES[h.kind].lower()} {h.guesses_per_game:.2f}" for h in smaller)
        yield paragraph(f"Smaller: {', '.join(costs)}.")


def _price(habit: Habit) -> str:
    margin = 2 * habit.standard_error
    cost = f"{habit.guesses_per_game:.2f} guesses a game"
    turns = f"{habit.turns:,} times"
    is_rough = margin >= habit.guesses_per_game / 4
    return f"{cost}, give or take {margin:.2f} ({turns})" if is_rough else f"{cost} ({turns})"


def _name_strengths(found: Insights) -> str:
    praise = []
    if found.good_share and found.good_share >= 1 / 2:
        praise.append(
            f"After the opener, {found.good_share:.0%} of your guesses are good or better."
        )
    if found.strengths:
        faults = " or ".join(NAMES[kind].lower() for kind in found.strengths[:2])
        praise.append(f"You lose next to nothing by {faults}.")
    return " ".join(praise)


def _compare_openers(found: Insights) -> str:
    uses = found.openers[:_OPENERS_SHOWN]
    best = found.best_opener
    spelling = found.spelling
    costs = ", ".join(f"{spelling.show(u.word)} +{u.guesses_lost:.2f} ({u.games:,}×)" for u in uses)
    bots = f" The bot opens with {spelling.show(best)}." if best else ""
    return f"{costs} guesses a game, against the best.{bots}"


def _draw_trend(trend: Trend) -> str:
    lowest = min(trend.points)
    span = max(max(trend.points) - min(trend.points), _LEAST_SPAN)
    bars = "".join(_BARS[round((p - lowest) / span * (len(_BARS) - 1))] for p in trend.points)
    verdict = f"{'up' if trend.change > 0 else 'down'} {abs(trend.change):.0f} in the later half"
    first, last = trend.points[0], trend.points[-1]
    return (
        f"From {first:.0f} {bars} to {last:.0f}, {verdict if trend.is_real else 'no clear change'}."
    )
