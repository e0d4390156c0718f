"""A review: at most four lines for each guess, so that four guesses fit a small screen."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from wordlebot._analysis.review import Review, ReviewedTurn
from wordlebot._cli.screen import console, plain
from wordlebot._cli.theme import Theme
from wordlebot._cli.views import board, words
from wordlebot._cli.views.coaching import grade
from wordlebot._cli.views.tables import risk
from wordlebot._errors import counted
from wordlebot._rules.game import Game
from wordlebot._rules.match import Match, is_absurdle, open_boards, turns_left
from wordlebot._rules.vocabulary import groups_after, is_listed, likely, nameable
from wordlebot._solver.strategy import Suggestion

_FEW = 5  # words; as many as fit on a line when they are split
_NOTABLE_RISK = 0.001
_FORTUNES = {85: "very lucky", 62: "lucky", 38: "ordinary", 15: "unlucky", 0: "very unlucky"}


def review(result: Review, name: str, bots: Match | None, theme: Theme, *, discreet: bool) -> Group:
    boards = result.turns[-1].after.boards
    unsolved = [board for board in boards if discreet and not board.solved]
    bots_words = (turn.best.word for turn in result.turns)
    hidden = {word for word in bots_words if any(word in board.candidates for board in unsolved)}
    lines, bracketed = list[RenderableType](), False
    for turn in result.turns:
        few = _few(turn.before.boards[0]) if len(boards) == 1 and not discreet else []
        lines += _turn(turn, few, hidden, theme)
        bracketed |= len(few) > 1
    if bracketed:
        lines.append(_under("Words in the same (brackets) would have given the same clue."))
    if discreet:
        lines.append(_under("I keep the answer to myself. With --answer WORD you see more."))
    summary = map(plain, _summary(result, bots))
    return Group(*lines, "", *summary, plain(_to_share(result, name), "bold"))


def _turn(
    turn: ReviewedTurn, few: list[str], hidden: set[str], theme: Theme
) -> Iterator[RenderableType]:
    match, row = turn.before, len(turn.before.guesses)
    marks = f"   skill {turn.skill}, {grade(turn.skill)}"
    if not is_absurdle(match):
        marks += f"; luck {turn.luck}, {next(w for n, w in _FORTUNES.items() if turn.luck >= n)}"
    if len(match.boards) == 1:
        yield Text.assemble(board.row(turn.after.boards[0], row, theme), (marks, "bold"))
        yield _under(f"Before it, {_known(match.boards[0], few)}.")
    else:
        yield board.numbered(row, plain(match.vocabulary.show(turn.played.word) + marks, "bold"))
        solved = [str(i + 1) for i in turn.clues if turn.after.boards[i].solved]
        news = f"; it solved board {solved[0]}" if solved else ""
        yield _under(f"Before it, {counted(len(open_boards(match)), 'board')} open{news}.")

    def line(who: str, guess: Suggestion) -> RenderableType:
        secret = guess.word in hidden and guess is not turn.played
        word = "a word that still fits" if secret else match.vocabulary.show(guess.word)
        return _under(f"{who}: {word}, {_outlook(match, guess, few)}")

    if turn.played.word == turn.best.word:
        yield line("You and the bot", turn.played)
    else:
        yield from (line("You", turn.played), line("Bot", turn.best))


def _under(line: str) -> RenderableType:
    """A line of a turn. On a narrow screen, it wraps under itself."""
    return Padding.indent(plain(line), 3) if console().is_terminal else plain(f"   {line}")


def _known(game: Game, few: list[str]) -> str:
    count = words.count(game, with_likely=len(game.candidates) > _FEW)
    return f"{count}: {' '.join(map(game.vocabulary.show, few))}" if few else count


def _few(game: Game) -> list[str]:
    """The words to name: all that fit, or else the likely ones, if they are few."""
    if not is_listed(game.vocabulary):
        return []
    few = list(game.candidates) if len(game.candidates) <= _FEW else likely(game.candidates)
    return list(nameable(game.vocabulary, few)) if len(few) <= _FEW else []


def _outlook(match: Match, guess: Suggestion, few: list[str]) -> str:
    game, show = match.boards[0], match.vocabulary.show
    parts = [f"{guess.expected_guesses:.2f} guesses to go"]
    if guess.loss_chance >= _NOTABLE_RISK and turns_left(match) > 0:
        parts.append(f"loses {risk(guess.loss_chance)}")
    if len(few) > 1:
        groups = groups_after(game.vocabulary, game.turns, guess.word).values()
        named = (" ".join(show(word) for word in group if word in few) for group in groups)
        parts.append(" ".join(f"({group})" for group in named if group))
    elif len(match.boards) == 1 and len(game.candidates) > 1:
        parts.append(f"leaves at most {counted(guess.largest_group, 'word')}")
    return "; ".join(parts)


def _summary(result: Review, bots: Match | None) -> Iterator[str]:
    match, taken = result.turns[-1].after, counted(len(result.turns), "guess", "guesses")
    if not match.solved:
        yield f"Not solved in {taken}; about {result.still_needed:.1f} more were needed."
    else:
        given_up = sum(turn.given_up for turn in result.turns)
        saved = sum(turn.saved_by_luck for turn in result.turns)
        luck = f"luck {'saved' if saved > 0 else 'added'} {abs(saved):.2f}"
        choices = f"your choices added {given_up:.2f}"
        lost = "Lost, but found in " if turns_left(match) < 0 and not is_absurdle(match) else ""
        yield f"{lost}{taken}: {result.expected_guesses:.2f} were expected, {choices}, {luck}."
    if bots:
        played = " ".join(map(bots.vocabulary.show, bots.guesses))
        yield f"The bot takes {counted(len(bots.guesses), 'guess', 'guesses')}: {played}"


def _to_share(result: Review, name: str) -> str:
    luck = "" if is_absurdle(result.turns[0].before) else f", luck {result.luck}/99"
    return f"{name.replace(':', ',')}: skill {result.skill}/99{luck}"
