"""A review as the board, with a sentence or two by each row. Six turns fit a small screen."""

from collections.abc import Iterator
from itertools import zip_longest
from textwrap import wrap

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views.board import draw_row, number_row
from wordlebot._cli.views.tables import paragraph
from wordlebot._cli.views.verdicts import grade, name_better_word
from wordlebot._game.outcome import Ending
from wordlebot._messages import pluralize
from wordlebot._review.faults import ReasonKind
from wordlebot._review.review import Review, ReviewedTurn
from wordlebot._review.skill import GOOD_MARK
from wordlebot._settings.themes import Theme

_GAP = 3
_NARROWEST_TEXT, _WIDEST_TEXT = 36, 72
_LINES_PER_TURN = 3
_MOST_SPACED_TURNS = 4  # more have no room for a blank line between them
_LUCK = {85: "very lucky", 62: "lucky", 38: "ordinary", 15: "unlucky", 0: "very unlucky"}


def draw_review(review: Review, title: str, theme: Theme, *, keep_secret: bool = False) -> Group:
    """Draw each turn and then a summary. `keep_secret` names no word that may be the answer."""
    rows = [_draw_guess(turn, theme) for turn in review.turns]
    left, screen = max(row.cell_len for row in rows) + _GAP, get_console().width
    is_beside = screen - left >= _NARROWEST_TEXT and not theme.in_words
    width = min(screen - (left if is_beside else _GAP), _WIDEST_TEXT)
    lines = list[RenderableType]()
    for row, turn in zip(rows, review.turns, strict=True):
        comment = _write_comment(turn, max(width, 1), keep_secret)
        if is_beside:
            for tiles, text in zip_longest([row], comment, fillvalue=Text()):
                lines.append(Text.assemble(tiles, " " * (left - tiles.cell_len), text))
        else:
            lines += [row, *(Text(" " * _GAP) + text for text in comment)]
        if len(rows) <= _MOST_SPACED_TURNS or turn is review.turns[-1]:
            lines.append("")
    if keep_secret:
        lines.append(paragraph("I keep the answer to myself. With --answer WORD you see more."))
    return Group(*lines, paragraph(" ".join(_sum_up(review))), write_line_to_share(review, title))


def write_line_to_share(review: Review, title: str) -> Text:
    luck = f", luck {review.luck}/99" if review.turns[-1].after.variant.has_answer else ""
    return safe_text(f"{title.replace(':', ',')}: skill {review.skill}/99{luck}", "bold")


def name_luck(luck: int) -> str:
    return next(word for least, word in _LUCK.items() if luck >= least)


def tell_bots_game(review: Review) -> list[str]:
    if not (guesses := review.bots_guesses):
        return []
    played = " ".join(map(review.turns[0].before.vocabulary.show, guesses))
    return [f"The bot takes {pluralize(len(guesses), 'guess', 'guesses')}: {played}"]


def _draw_guess(turn: ReviewedTurn, theme: Theme) -> Text:
    match, row = turn.after, len(turn.before.guesses)
    if match.has_several_boards:
        return number_row(row, safe_text(match.vocabulary.show(turn.played.word), "bold"))
    return draw_row(match.boards[0], row, theme)


def _write_comment(turn: ReviewedTurn, width: int, keep_secret: bool) -> list[Text]:
    """Write a turn's mark and main reason, and as much more as its few lines hold."""
    heading = f"{grade(turn.skill).capitalize()}, skill {turn.skill}."
    # One better word is enough, so only the main reason names one.
    texts = {
        r.kind: r.without_spoilers if keep_secret or n else r.text
        for n, r in enumerate(turn.reasons)
    }
    past_answer = texts.pop(ReasonKind.PAST_ANSWER, "")
    first, *others = list(texts.values()) or [name_better_word(turn.mark, keep_secret=keep_secret)]
    sentences = [heading, first, past_answer]
    for extra in *others, _tell_outcome(turn):
        if len(wrap(" ".join([*sentences, extra]), width)) <= _LINES_PER_TURN:
            sentences.append(extra)
    lines = [safe_text(line) for line in wrap(" ".join(filter(None, sentences)), width)]
    lines[0].stylize("bold" if turn.skill >= GOOD_MARK else "bold yellow", 0, len(heading))
    return lines


def _tell_outcome(turn: ReviewedTurn) -> str:
    match = turn.after
    solved = [index for index in turn.clues if match.boards[index].solved]
    luck = name_luck(turn.luck) if match.variant.has_answer else "ordinary"
    if solved:
        outcome = f"it {match.name_board(solved[0], 'solved board {}', if_alone='won')}"
    elif match.has_several_boards:
        return ""
    else:
        outcome = f"it left {pluralize(turn.remaining, 'word')}"
    return f"{outcome.capitalize()}." if luck == "ordinary" else f"{luck.capitalize()}: {outcome}."


def _sum_up(review: Review) -> Iterator[str]:
    match, taken = review.turns[-1].after, pluralize(len(review.turns), "guess", "guesses")
    if not match.solved:
        yield f"Not solved in {taken}; about {review.still_needed:.1f} more were needed."
    elif match.outcome.ending is Ending.FOUND_LATE:
        yield f"Lost, but found in {taken}."
    else:
        yield f"Solved in {taken}."
    yield from tell_bots_game(review)
