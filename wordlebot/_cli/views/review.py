"""A review: at most four lines for each guess, so that four guesses fit a small screen."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._analysis.review import Review, ReviewedTurn
from wordlebot._cli.screen import plain
from wordlebot._cli.theme import Theme
from wordlebot._cli.views import board, words
from wordlebot._cli.views.coaching import grade
from wordlebot._cli.views.tables import risk
from wordlebot._errors import counted
from wordlebot._rules.game import Game
from wordlebot._rules.match import Match, is_absurdle, open_boards, turns_left
from wordlebot._rules.vocabulary import groups_after, is_listed, likely, nameable
from wordlebot._strategy import Suggestion

_FEW = 5  # words; as many as fit on a line when they are split
_NOTABLE_RISK = 0.001
_FORTUNES = {85: "very lucky", 62: "lucky", 38: "ordinary", 15: "unlucky", 0: "very unlucky"}


def review(result: Review, name: str, bots: Match | None, theme: Theme) -> Group:
    turns = (line for turn in result.turns for line in _turn(turn, theme))
    return Group(
        *turns, "", *map(plain, _summary(result, bots)), plain(_to_share(result, name), "bold")
    )


def _turn(turn: ReviewedTurn, theme: Theme) -> Iterator[RenderableType]:
    match, row = turn.before, len(turn.before.guesses)
    marks = f"   skill {turn.skill}, {grade(turn.skill)}"
    if not is_absurdle(match):
        marks += f"; luck {turn.luck}, {next(w for n, w in _FORTUNES.items() if turn.luck >= n)}"
    if len(match.boards) == 1:
        yield Text.assemble(board.row(turn.after.boards[0], row, theme), (marks, "bold"))
        yield plain(f"   Before it, {_known(match.boards[0])}.")
    else:
        yield board.numbered(row, plain(match.vocabulary.show(turn.theirs.word) + marks, "bold"))
        solved = [str(i + 1) for i in turn.clues if turn.after.boards[i].solved]
        news = f"; it solved board {solved[0]}" if solved else ""
        yield plain(f"   Before it, {counted(len(open_boards(match)), 'board')} open{news}.")
    if turn.theirs.word == turn.ours.word:
        yield plain(f"   You and the bot: {_outlook(match, turn.theirs)}")
    else:
        yield plain(f"   You: {_outlook(match, turn.theirs)}")
        yield plain(f"   Bot: {_outlook(match, turn.ours)}")


def _known(game: Game) -> str:
    named = [game.vocabulary.show(word) for word in _few(game)]
    return f"{words.count(game)}: {' '.join(named)}" if named else words.count(game)


def _few(game: Game) -> list[str]:
    """The words to name: all that fit, or else the likely ones, if they are few."""
    if not is_listed(game.vocabulary):
        return []
    few = list(game.candidates) if len(game.candidates) <= _FEW else likely(game.candidates)
    return list(nameable(game.vocabulary, few)) if len(few) <= _FEW else []


def _outlook(match: Match, guess: Suggestion) -> str:
    game, show = match.boards[0], match.vocabulary.show
    parts = [f"{guess.expected_guesses:.2f} guesses to go"]
    if guess.loss_chance >= _NOTABLE_RISK and turns_left(match) > 0:
        parts.append(f"loses {risk(guess.loss_chance)}")
    few = _few(game) if len(match.boards) == 1 else []
    if len(few) > 1:
        groups = groups_after(game.vocabulary, game.turns, guess.word).values()
        named = (" ".join(show(word) for word in group if word in few) for group in groups)
        parts.append(f"splits {' | '.join(filter(None, named))}")
    elif len(match.boards) == 1 and len(game.candidates) > 1:
        parts.append(
            f"{counted(guess.groups, 'possible clue')}, the worst leaves {guess.largest_group:,}"
        )
    return f"{show(guess.word)}, {'; '.join(parts)}"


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
