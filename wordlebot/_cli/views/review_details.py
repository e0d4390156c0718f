"""A review with all its figures, for `--verbose`."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views.board import draw_row, number_row
from wordlebot._cli.views.crowd import tell_popular
from wordlebot._cli.views.review import KEEPS_SECRET, draw_verdict, name_luck, write_line_to_share
from wordlebot._cli.views.tables import loss_percent
from wordlebot._cli.views.verdicts import grade
from wordlebot._cli.views.words import count_phrase
from wordlebot._game.clues import partition
from wordlebot._game.game import Game
from wordlebot._messages import pluralize
from wordlebot._review.marks import TOP_MARK
from wordlebot._review.ordinary_words import list_likely_words
from wordlebot._review.report import ReviewReport
from wordlebot._review.review import GameReview, TurnReview
from wordlebot._settings.themes import Theme
from wordlebot._solver.strategy import Suggestion

# The remaining words are named only if there are at most this many. That many still fit on one line
# when they are grouped in brackets by the clue that they would give.
_FEW = 5
_NOTABLE_RISK = 0.001


def draw_details(report: ReviewReport, theme: Theme) -> Group:
    review = report.review
    is_secret = report.keeps_secret
    hidden = {t.best for t in review.turns if is_secret and review.may_be_answer(t.best)}
    lines = [*draw_verdict(report, theme), ""]
    has_brackets = False
    for turn in review.turns:
        few = (
            [] if review.end.has_several_boards or is_secret else _few_words(turn.before.boards[0])
        )
        lines += [*_draw_heading(review, turn, few, theme), *_compare_guesses(turn, few, hidden)]
        if (people := report.find_telling_popularity(turn)) and people.commonest:
            lines.append(_indent(tell_popular(people, turn.guess, turn.after.vocabulary)))
        lines += (_indent(r.without_spoilers if is_secret else r.text) for r in turn.reasons)
        has_brackets |= len(few) > 1
    if has_brackets:
        lines.append(_indent("Words in the same (brackets) would have given the same clue."))
    if is_secret:
        lines.append(_indent(KEEPS_SECRET))
    return Group(*lines, "", *map(safe_text, _add_up(review)), write_line_to_share(report))


def _draw_heading(
    review: GameReview, turn: TurnReview, few: list[str], theme: Theme
) -> Iterator[RenderableType]:
    """Draw a turn's row with its marks, and say how many words or boards were left before it."""
    match = turn.before
    row = len(turn.before.guesses)
    marks = f"   skill {turn.skill}, {grade(turn.skill)}"
    show = match.vocabulary.show
    if match.variant.has_answer:
        marks += f"; luck {turn.luck_score}, {name_luck(turn.luck_score)}"
    if match.has_several_boards:
        yield number_row(row, safe_text(show(turn.guess) + marks, "bold"))
        solved = [index for index in turn.clues if turn.after.boards[index].solved]
        news = f"; it solved board {solved[0] + 1}" if solved else ""
        yield _indent(f"Before it, {pluralize(len(match.open_boards), 'board')} open{news}.")
    else:
        yield Text.assemble(draw_row(turn.after.boards[0], row, theme), (marks, "bold"))
        count = count_phrase(match.boards[0], with_likely=False)
        fitting = len(match.boards[0].candidates)
        likely = len(review.list_likely(match, [0]))
        if fitting > max(_FEW, likely):
            count += f", {likely:,} of them plausible"
        names = f": {' '.join(map(show, few))}" if few else ""
        yield _indent(f"Before it, {count}{names}.")


def _compare_guesses(turn: TurnReview, few: list[str], hidden: set[str]) -> list[RenderableType]:
    match = turn.before
    show = turn.before.vocabulary.show

    def line(who: str, guess: Suggestion) -> RenderableType:
        is_secret = guess.word in hidden and guess is not turn.mark.played
        parts = [f"{guess.expected_guesses:.2f} guesses to go"]
        if guess.loss_chance >= _NOTABLE_RISK and match.turns_left > 0:
            parts.append(f"loses {loss_percent(guess.loss_chance)}")
        if len(few) > 1:
            groups = partition(few, guess.word).values()
            parts.append(" ".join(f"({' '.join(map(show, group))})" for group in groups))
        elif not match.has_several_boards and len(match.boards[0].candidates) > 1:
            parts.append(f"leaves at most {pluralize(guess.largest_group, 'word')}")
        word = "a word that still fits" if is_secret else show(guess.word)
        return _indent(f"{who}: {word}, {'; '.join(parts)}")

    is_best = turn.guess == turn.best
    label = "As good" if turn.skill == TOP_MARK else "Better"
    lines = [line("You", turn.mark.played), *([] if is_best else [line(label, turn.mark.best)])]
    if turn.skill > turn.mark.fair.skill and not is_best:
        lines.append(_indent("Your word earns extra marks: it suits the likeliest answers."))
    return lines


def _few_words(game: Game) -> list[str]:
    """Pick the words to name: all that fit the clues if they are few, or else just the likely ones.

    If even the likely words are too many, return an empty list.
    """
    few = game.candidates if len(game.candidates) <= _FEW else list_likely_words(game)
    return list(game.vocabulary.without_offensive(few)) if len(few) <= _FEW else []


def _add_up(review: GameReview) -> Iterator[str]:
    if review.end.solved:
        taken = pluralize(len(review.turns), "guess", "guesses")
        given_up = sum(turn.given_up for turn in review.turns)
        saved = sum(turn.luck for turn in review.turns)
        luck = f"luck {'saved' if saved > 0 else 'added'} {abs(saved):.2f}"
        choices = f"your choices added {given_up:.2f}"
        yield f"{taken}: {review.expected_guesses:.2f} were expected, {choices}, {luck}."


def _indent(line: str) -> RenderableType:
    """Indent a line of detail under a turn. In a terminal, any wrapped lines are indented too."""
    if get_console().is_terminal:
        return Padding.indent(safe_text(line), 3)
    return safe_text(f"   {line}")
