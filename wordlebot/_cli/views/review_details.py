"""A review with all its figures, for `--verbose`."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views.board import draw_row, number_row
from wordlebot._cli.views.review import name_luck, tell_bots_game, write_line_to_share
from wordlebot._cli.views.tables import loss_percent
from wordlebot._cli.views.verdicts import grade
from wordlebot._cli.views.words import count_phrase
from wordlebot._game.clues import partition
from wordlebot._game.game import Game
from wordlebot._game.outcome import Ending
from wordlebot._messages import pluralize
from wordlebot._review.review import Review, ReviewedTurn
from wordlebot._settings.themes import Theme
from wordlebot._solver.strategy import Suggestion

_FEW = 5  # words; as many as fit on a line when they are split
_NOTABLE_RISK = 0.001


def draw_details(review: Review, title: str, theme: Theme, *, keep_secret: bool = False) -> Group:
    """Draw each turn and then a summary. `keep_secret` names no word that may be the answer."""
    end = review.turns[-1].after
    hidden = {
        t.best.word for t in review.turns if keep_secret and review.may_be_answer(t.best.word)
    }
    lines, has_brackets = list[RenderableType](), False
    for turn in review.turns:
        few = [] if end.has_several_boards or keep_secret else _few_words(turn.before.boards[0])
        lines += [*_draw_heading(turn, few, theme), *_compare_guesses(turn, few, hidden)]
        lines += (_indent(r.without_spoilers if keep_secret else r.text) for r in turn.reasons)
        has_brackets |= len(few) > 1
    if has_brackets:
        lines.append(_indent("Words in the same (brackets) would have given the same clue."))
    if keep_secret:
        lines.append(_indent("I keep the answer to myself. With --answer WORD you see more."))
    return Group(*lines, "", *map(safe_text, _sum_up(review)), write_line_to_share(review, title))


def _draw_heading(turn: ReviewedTurn, few: list[str], theme: Theme) -> Iterator[RenderableType]:
    """Draw a turn's row with its marks, and say how things stood before it."""
    match, row = turn.before, len(turn.before.guesses)
    marks, show = f"   skill {turn.skill}, {grade(turn.skill)}", match.vocabulary.show
    if match.variant.has_answer:
        marks += f"; luck {turn.luck}, {name_luck(turn.luck)}"
    if match.has_several_boards:
        yield number_row(row, safe_text(show(turn.played.word) + marks, "bold"))
        solved = [index for index in turn.clues if turn.after.boards[index].solved]
        news = f"; it solved board {solved[0] + 1}" if solved else ""
        yield _indent(f"Before it, {pluralize(len(match.open_boards), 'board')} open{news}.")
    else:
        yield Text.assemble(draw_row(turn.after.boards[0], row, theme), (marks, "bold"))
        count = count_phrase(match.boards[0], with_likely=len(match.boards[0].candidates) > _FEW)
        names = f": {' '.join(map(show, few))}" if few else ""
        yield _indent(f"Before it, {count}{names}.")


def _compare_guesses(turn: ReviewedTurn, few: list[str], hidden: set[str]) -> list[RenderableType]:
    match, show = turn.before, turn.before.vocabulary.show

    def line(who: str, guess: Suggestion) -> RenderableType:
        is_secret = guess.word in hidden and guess is not turn.played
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

    if turn.played.word == turn.best.word:
        return [line("You and the bot", turn.played)]
    lines = [line("You", turn.played), line("Bot", turn.best)]
    if turn.skill > turn.mark.informed.skill:
        lost = turn.mark.fair.guesses_lost
        lines.append(
            _indent(f"Its skill leaves past answers out. Then it adds {lost:.2f} guesses.")
        )
    return lines


def _few_words(game: Game) -> list[str]:
    """Pick the words to name: all that fit, or else the likely ones, if they are few."""
    few = game.candidates if len(game.candidates) <= _FEW else game.likely_words
    return list(game.vocabulary.without_offensive(few)) if len(few) <= _FEW else []


def _sum_up(review: Review) -> Iterator[str]:
    match, taken = review.turns[-1].after, pluralize(len(review.turns), "guess", "guesses")
    if not match.solved:
        yield f"Not solved in {taken}; about {review.still_needed:.1f} more were needed."
    else:
        given_up = sum(turn.given_up for turn in review.turns)
        saved = sum(turn.saved_by_luck for turn in review.turns)
        luck = f"luck {'saved' if saved > 0 else 'added'} {abs(saved):.2f}"
        choices = f"your choices added {given_up:.2f}"
        lost = "Lost, but found in " if match.outcome.ending is Ending.FOUND_LATE else ""
        yield f"{lost}{taken}: {review.expected_guesses:.2f} were expected, {choices}, {luck}."
    yield from tell_bots_game(review)


def _indent(line: str) -> RenderableType:
    """Indent a line of a turn. On a narrow screen, it wraps under itself."""
    if get_console().is_terminal:
        return Padding.indent(safe_text(line), 3)
    return safe_text(f"   {line}")
