"""Draws one turn of a review in detail, for `review --turn`.

It shows the answers that were still likely, the best guesses, and what another guess would have
led to.
"""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import safe_text
from wordlebot._cli.views.crowd import tell_popular
from wordlebot._cli.views.review import KEEPS_SECRET, draw_guess, style_mark
from wordlebot._cli.views.tables import paragraph
from wordlebot._cli.views.verdicts import grade
from wordlebot._game.match import Match
from wordlebot._messages import pluralize
from wordlebot._review.opened_turn import OpenedTurn
from wordlebot._review.reasons import Reason
from wordlebot._settings.themes import Theme

_MOST_WORDS = 48  # list at most this many of the remaining answers, which fills four lines


def draw_opened_turn(opened: OpenedTurn, theme: Theme) -> Group:
    turn = opened.turn
    vocabulary = opened.turn.after.vocabulary
    lines: list[RenderableType] = [
        *(draw_guess(turn.after, row, theme) for row in range(opened.number)),
        "",
        *_tell_mark(opened, turn.guess, turn.skill, turn.main_reason),
        *_list_words(opened),
        safe_text("The best guesses, with their skill:", "bold"),
        paragraph(
            ", ".join(
                f"{vocabulary.show(word) if word else '(hidden)'} {skill}"
                for word, skill in opened.guesses
            ),
            "   ",
        ),
        paragraph(_tell_place(opened), "   "),
    ]
    if turn.popularity and turn.popular:
        lines.append(paragraph(tell_popular(turn.popularity, turn.guess, vocabulary)))
    if opened.what_if:
        lines += ["", draw_what_if(opened, theme)]
    elif opened.report.keeps_secret:
        lines.append(paragraph(KEEPS_SECRET))
    return Group(*lines)


def draw_what_if(opened: OpenedTurn, theme: Theme) -> Group:
    """Show the mark of the word given with `--try`, and the game that would have followed."""
    what_if = opened.what_if
    assert what_if
    lines = [*_tell_mark(opened, what_if.word, what_if.skill, what_if.reason)]
    if not (end := what_if.end):
        return Group(*lines, paragraph("To see its clue, give the answer with --answer WORD."))
    rows = (draw_guess(end, row, theme) for row in range(opened.number - 1, len(end.guesses)))
    return Group(*lines, *rows, paragraph(_tell_ending(end, opened)))


def _tell_mark(
    opened: OpenedTurn, word: str, skill: int, reason: Reason | None
) -> Iterator[RenderableType]:
    name = opened.turn.after.vocabulary.show(word)
    yield Text.assemble(
        safe_text(f"{name} at turn {opened.number}: ", "bold"),
        (f"skill {skill}, {grade(skill)}.", style_mark(skill) or "green"),
    )
    if reason:
        yield paragraph(
            reason.without_spoilers if opened.report.keeps_secret else reason.text, "   "
        )


def _list_words(opened: OpenedTurn) -> Iterator[RenderableType]:
    if not (count := len(opened.likely_words)):
        return
    named = opened.words[:_MOST_WORDS]
    show = opened.turn.after.vocabulary.show
    verb = "was" if count == 1 else "were"
    yield safe_text(
        f"Before it, {pluralize(count, 'word')} {verb} plausible{':' if named else '.'}", "bold"
    )
    if named:
        more = f" and {count - len(named):,} more" if count > len(named) else ""
        yield paragraph(" ".join(map(show, named)) + more, "   ")


def _tell_place(opened: OpenedTurn) -> str:
    if not (place := opened.own_place):
        return "Your word is not among them."
    if place.among:
        return f"Your word is roughly number {place.number:,} of {place.among:,} well-known words."
    return f"Your word is number {place.number}." if place.number > 1 else "None beats your word."


def _tell_ending(end: Match, opened: OpenedTurn) -> str:
    taken = len(end.guesses)
    own = opened.report.review.end.outcome.score
    yours = f" You took {own}." if own else ""
    if taken == opened.number:
        return f"That would have won, in {taken}.{yours}"
    if not end.outcome.score:
        return f"Even with the bot playing on, that would have lost.{yours}"
    return f"With the bot playing on, that would have won in {taken}.{yours}"
