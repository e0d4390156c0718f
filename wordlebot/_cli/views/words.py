"""Shows the words that fit the clues. Offensive words are counted, but never shown."""

from itertools import islice

from rich.console import Group

from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views.tables import columns
from wordlebot._coach.repairs import Repair
from wordlebot._game.game import Game
from wordlebot._game.match import Match
from wordlebot._messages import percent, pluralize

_NAMED_FOR_A_BOARD = 6


def count_phrase(game: Game, *, with_likely: bool = True) -> str:
    """Write a phrase such as "12 words fit, 4 of them likely"."""
    fit = len(game.candidates)
    likely = len(game.likely_words)
    phrase = f"{pluralize(fit, 'word')} {'fits' if fit == 1 else 'fit'}"
    return f"{phrase}, {likely:,} of them likely" if with_likely and likely < fit else phrase


def names_phrase(game: Game, most: int) -> str:
    """Write a phrase such as "CAMEL, CAMEO and 3 more"."""
    if not (named := [game.vocabulary.show(word) for word in _pick_likeliest(game, most)]):
        return pluralize(len(game.candidates), "word")
    more = len(game.candidates) - len(named)
    return ", ".join(named) + (f" and {more:,} more" if more else "")


def repair_phrase(repair: Repair, *, name_words: bool = True) -> str:
    """Describe a fix for a mistyped clue, such as "row 1, tile 4 as G leaves CAMEL"."""
    game = repair.game
    board = repair.match.name_board(repair.board, "board {}, ")
    clue = game.turns[repair.row].clue
    changes = " and ".join(f"tile {tile + 1} as {clue[tile]}" for tile in repair.tiles)
    left = names_phrase(game, 2 if name_words else 0)
    return f"{board}row {repair.row + 1}, {changes} leaves {left}"


def words_left(game: Game, list_under: int = 0) -> Group:
    """Say how many words fit the clues, and list them if there are fewer than `list_under`.

    If too many fit, but fewer than `list_under` are likely, list just the likely words. When the
    output is piped, the first line has a fixed form, such as "12 words left", for scripts to read.
    """
    fit = len(game.candidates)
    likely = len(game.likely_words)
    if get_console().is_terminal:
        lines = [f"{count_phrase(game)}."]
    else:
        lines = [f"{pluralize(fit, 'word')} left"]
        if likely < fit:
            lines.append(f"{likely:,} of them {'is' if likely == 1 else 'are'} likely")
    listed = next((count for count in (fit, likely) if count < list_under), 0)
    return Group(*map(safe_text, lines), *([word_list(game, listed)] if listed else []))


def word_list(game: Game, most: int) -> Group:
    """List the likeliest words with their chances, in as many columns as fit."""
    show = game.vocabulary.show
    chances = game.candidates
    cells = [f"{show(word)} {percent(chances[word]):>6}" for word in _pick_likeliest(game, most)]
    if not (more := len(chances) - len(cells)):
        return Group(columns(cells))
    rest = f"and {more:,} more" if cells or not most else f"{more:,} that I will not spell"
    return Group(columns(cells), safe_text(f"  {rest}", "dim"))


def words_by_board(match: Match) -> Group:
    phrases = {i: names_phrase(match.boards[i], _NAMED_FOR_A_BOARD) for i in match.open_boards}
    return Group(*(safe_text(f"Board {index + 1}: {phrase}") for index, phrase in phrases.items()))


def _pick_likeliest(game: Game, most: int) -> list[str]:
    decent = game.vocabulary.without_offensive(game.candidates)
    return list(islice(decent, min(most, len(game.candidates))))
