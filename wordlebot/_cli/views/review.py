"""Draws a review: a short summary of the game, and then a line for each turn.

A game of six turns fits a screen of 80 columns and 24 lines.
"""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from math import ceil
from textwrap import wrap

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views import crowd
from wordlebot._cli.views.board import draw_row, number_row
from wordlebot._cli.views.tables import paragraph
from wordlebot._cli.views.verdicts import grade
from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._game.match import Match
from wordlebot._game.outcome import Ending
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import percent, pluralize
from wordlebot._people.crowd import LOSS, Popularity
from wordlebot._review.marks import GOOD_MARK, TOP_MARK, WEAK_MARK
from wordlebot._review.report import ReviewReport
from wordlebot._review.review import MOST_NAMED, GameReview, TurnReview
from wordlebot._settings.themes import Theme

KEEPS_SECRET = "I keep the answer to myself. With --answer WORD you see more."

_WIDEST = 80
_MOST_LINES = 23  # the lines of a small screen, less one for the prompt
_MARGIN = "   "
_GAP = "  "
# The summary of a game is put beside the chart only if more than this many columns are left for it.
_NARROWEST_VERDICT = 40
_DOTS = 5
_LUCK = {85: "very lucky", 62: "lucky", 38: "ordinary", 15: "unlucky", 0: "very unlucky"}


def draw_review(report: ReviewReport, theme: Theme) -> Group:
    turns = list(_tell_turns(report, theme) if theme.in_words else _draw_turns(report, theme))
    end: list[RenderableType] = [
        *([paragraph(KEEPS_SECRET)] if report.keeps_secret else []),
        write_line_to_share(report),
    ]
    lines: list[RenderableType] = [*draw_verdict(report, theme), "", *turns, "", *end]
    is_usual = get_console().width >= _WIDEST and len(report.review.turns) <= NYT_TURNS
    if len(lines) > _MOST_LINES and is_usual and not theme.in_words:
        # The review is too tall for a small screen, so the chart and the blank lines are dropped.
        lines = [*draw_verdict(report, theme, with_chart=False), *turns, *end]
    return Group(*lines)


def draw_verdict(
    report: ReviewReport, theme: Theme, *, with_chart: bool = True
) -> list[RenderableType]:
    """Compare the score with the bot's and other players', and name the turn that mattered most."""
    review = report.review
    room = min(get_console().width, _WIDEST)
    outcome = review.end.outcome
    chart = list[Text]()
    sentences = [f"{_tell_score(review)} {_tell_bots_game(review)}"]
    if review.crowd:
        sentences.append(
            crowd.compare_with_crowd(review.crowd, outcome.score, is_over=outcome.is_over)
        )
        if theme.in_words:
            sentences.append(crowd.tell_shares(review.crowd))
        elif with_chart:
            own = (outcome.score or LOSS) if outcome.is_over else None
            chart = crowd.draw_chart(review.crowd, own)
    sentences.append(_tell_turning_point(review))
    is_beside = chart and room - crowd.CHART_WIDTH > _NARROWEST_VERDICT
    width = room - crowd.CHART_WIDTH - len(_GAP) if is_beside else room
    lines = [safe_text(line) for sentence in sentences for line in wrap(sentence, max(width, 1))]
    lines[0].stylize("bold", 0, len(_tell_score(review)))
    if not is_beside:
        return [*lines, *chart]
    pairs = zip_longest(lines, chart, fillvalue=Text())
    return [_join_cells([line, bars], [width, 0]) for line, bars in pairs]


def write_line_to_share(report: ReviewReport) -> Text:
    review = report.review
    luck = f", luck {review.luck_score}/99" if review.end.variant.has_answer else ""
    return safe_text(f"{report.title.replace(':', ',')}: skill {review.skill}/99{luck}", "bold")


def name_luck(luck: int) -> str:
    return next(word for least, word in _LUCK.items() if luck >= least)


def _tell_score(review: GameReview) -> str:
    if not review.end.solved:
        taken = pluralize(len(review.turns), "guess", "guesses")
        more = f"about {review.still_needed:.1f} more"
        if not review.end.outcome.is_over:
            return f"Not solved in {taken} so far, with {more} to go."
        needed = "one more" if round(review.still_needed, 1) == 1 else more
        return f"Not solved in {taken}; it would have taken {needed}."
    is_late = review.end.outcome.ending is Ending.FOUND_LATE
    return f"{'Lost, but found' if is_late else 'Solved'} in {len(review.turns)}."


def _tell_bots_game(review: GameReview) -> str:
    if not (guesses := review.bots_guesses):
        return ""
    return f"The bot takes {len(guesses)}: {' '.join(map(review.end.vocabulary.show, guesses))}."


def _tell_turning_point(review: GameReview) -> str:
    outcome = review.end.outcome
    if outcome.is_over and not outcome.score and review.end.turn_limit:
        if turn := review.losing_turn:
            return f"It was lost at turn {len(turn.after.guesses)}: {_tell_risk(turn)}."
        return "It was lost to bad luck: no guess added much risk."
    if not (turn := review.turning_point):
        return "No turn stood out."
    number = len(turn.after.guesses)
    word = turn.after.vocabulary.show(turn.guess)
    if turn.is_decided_by_luck:
        return f"Luck mattered most: turn {number} was {'lucky' if turn.luck > 0 else 'unlucky'}."
    if turn.after.solved:
        return f"{word} won, but it was a gamble."
    if turn.mark.kinder.risk > turn.mark.kinder.guesses_lost:
        return f"Turn {number} mattered most: {_tell_risk(turn)}."
    return f"Your weakest guess was {word}, in turn {number}."


def _tell_risk(turn: TurnReview) -> str:
    word = turn.after.vocabulary.show(turn.guess)
    risk = turn.mark.kinder.played.loss_chance
    return f"{word} raised your chance of losing to {percent(risk)}"


def _draw_turns(report: ReviewReport, theme: Theme) -> Iterator[RenderableType]:
    """Draw the turns as a table, with one row for each turn.

    If the screen is too narrow for a column, each of its cells goes on its own line under the row.
    """
    review = report.review
    room = min(get_console().width, _WIDEST)
    headings = ["", "Skill", "Luck", "Plausible words", "People play (estimate)"]
    labels = ["", "Skill", "Luck", "Words", "People"]  # for cells that get a line of their own
    rows = [_list_cells(report, turn, theme) for turn in review.turns]
    used = [n for n in range(len(headings)) if any(row[n].plain for row in rows)]
    widths = {n: max(cell_len(headings[n]), *(row[n].cell_len for row in rows)) for n in used}
    fitting = [n for n in used if sum(widths[m] + len(_GAP) for m in used if m <= n) <= room + 2]
    shown = [widths[n] for n in fitting]
    yield _join_cells([Text(headings[n], "dim") for n in fitting], shown)
    for row, turn in zip(rows, review.turns, strict=True):
        yield _join_cells([row[n] for n in fitting], shown)
        for n in used[len(fitting) :]:
            yield from _indent(f"{labels[n]}: {row[n].plain}" if row[n].plain else "", room, "dim")
        yield from _indent(_choose_reason(report, turn), room, style_mark(turn.skill))


def _list_cells(report: ReviewReport, turn: TurnReview, theme: Theme) -> list[Text]:
    match = turn.after
    full = ceil(_DOTS * turn.skill / TOP_MARK - 0.25)
    dots = "●" * full + "○" * (_DOTS - full)
    return [
        draw_guess(turn.after, len(turn.before.guesses), theme),
        Text(f"{dots} {turn.skill:2}", style_mark(turn.skill) or "green"),
        Text(f"{turn.luck_score:4}" if match.variant.has_answer else ""),
        safe_text(_name_words_left(report, turn)),
        safe_text(_tell_people(report, turn, crowd.name_commonest)),
    ]


def _tell_people(
    report: ReviewReport, turn: TurnReview, tell: Callable[[Popularity, str, Vocabulary], str]
) -> str:
    popularity = report.find_telling_popularity(turn)
    return tell(popularity, turn.guess, turn.after.vocabulary) if popularity else ""


def _tell_turns(report: ReviewReport, theme: Theme) -> Iterator[RenderableType]:
    """Give each turn in sentences, for a screen reader."""
    for turn in report.review.turns:
        facts = [f"Skill {turn.skill}, {grade(turn.skill)}."]
        if turn.after.variant.has_answer:
            facts.append(f"Luck {turn.luck_score}, {name_luck(turn.luck_score)}.")
        if left := _name_words_left(report, turn):
            facts.append(f"Plausible words: {left}.")
        if people := _tell_people(report, turn, crowd.tell_popular):
            facts.append(people)
        yield draw_guess(turn.after, len(turn.before.guesses), theme)
        lines = " ".join(facts), _choose_reason(report, turn)
        yield from (safe_text(line) for line in lines if line)


def draw_guess(match: Match, row: int, theme: Theme) -> Text:
    """Draw a row with its colours. On several boards, draw only its word, to save room."""
    if match.has_several_boards:
        return number_row(row, safe_text(match.vocabulary.show(match.guesses[row]), "bold"))
    return draw_row(match.boards[0], row, theme)


def _name_words_left(report: ReviewReport, turn: TurnReview) -> str:
    match = turn.after
    words = report.review.list_likely_left(turn)
    if match.has_several_boards:
        solved = [f"board {index + 1} solved" for index in turn.clues if match.boards[index].solved]
        return "; ".join([*([f"{len(words):,} left"] if words else []), *solved])
    sayable = (
        match.vocabulary.familiar_words.union(report.review.answers) - match.vocabulary.offensive
    )
    if len(words) <= MOST_NAMED and not report.keeps_secret and sayable.issuperset(words):
        return " ".join(map(match.vocabulary.show, words))
    return f"{len(words):,} left" if words else ""


def _choose_reason(report: ReviewReport, turn: TurnReview) -> str:
    if not (main := turn.main_reason):
        return ""
    return main.without_spoilers if report.keeps_secret else main.text


def style_mark(skill: int) -> str:
    return "" if skill >= GOOD_MARK else "yellow" if skill >= WEAK_MARK else "red"


def _indent(sentence: str, room: int, style: str) -> Iterator[Text]:
    for line in wrap(sentence, max(room - len(_MARGIN), 1)):
        yield Text(_MARGIN) + safe_text(line, style)


def _join_cells(cells: list[Text], widths: list[int]) -> Text:
    while len(cells) > 1 and not cells[-1].plain:
        cells = cells[:-1]
    pairs = zip(cells[:-1], widths, strict=False)
    padded = (Text.assemble(cell, " " * (width - cell.cell_len), _GAP) for cell, width in pairs)
    return Text.assemble(*padded, *cells[-1:])
