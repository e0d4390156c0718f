"""The words that are left, the bot's advice about them, and repairs."""

from itertools import islice

from rich.cells import cell_len
from rich.console import Group
from rich.text import Text

from wordlebot._analysis.repair import Repair
from wordlebot._cli.screen import console, plain
from wordlebot._cli.views.tables import percent, table
from wordlebot._errors import counted
from wordlebot._rules.game import Game
from wordlebot._strategy import Advice, Choice, Suggestion

_SLIGHT = 0.005  # guesses


def words_left(game: Game, listed_under: int = 0) -> Group:
    count = plain(f"{counted(len(game.candidates), 'word')} left")
    few = len(game.candidates) < listed_under
    return Group(count, candidates(game, listed_under)) if few else Group(count)


def candidates(game: Game, most: int) -> Group:
    """In as many columns as fit, the likeliest first along the rows."""
    shown = islice(game.candidates.items(), min(most, len(game.candidates)))
    cells = [f"  {game.vocabulary.show(word)} {percent(chance):>6}" for word, chance in shown]
    across = max(min(console().width, 80) // max(map(cell_len, cells), default=1), 1)
    lines = [plain("".join(cells[i : i + across])) for i in range(0, len(cells), across)]
    if more := len(game.candidates) - len(cells):
        lines.append(plain(f"  and {more:,} more", "dim"))
    return Group(*lines)


def ranking(game: Game, advice: Advice) -> Group:
    rows = [
        (
            game.vocabulary.show(suggestion.word),
            f"{suggestion.expected_guesses:.3f}",
            percent(suggestion.win_chance),
            f"{suggestion.groups:,}",
            f"{suggestion.largest_group:,}",
        )
        for suggestion in advice.suggestions
    ]
    notes = [f"{rows[0][0]} is {_standing(advice.proven)}."]
    expected = [suggestion.expected_guesses for suggestion in advice.suggestions]
    if expected[0] > min(expected) + 0.001:
        notes.append("The choice also weighs the risk of a loss.")
    header = "Guess", "Expected", "Win now", "Groups", "Largest"
    return Group(table(header, rows), *(plain(note, "dim") for note in notes))


def comparison(game: Game, theirs: Suggestion, ours: Suggestion) -> Text:
    show, more = game.vocabulary.show, theirs.expected_guesses - ours.expected_guesses
    verdict = "about the same" if abs(more) < _SLIGHT else f"{more:+.2f}"
    return plain(
        f"{show(theirs.word)}: {theirs.expected_guesses:.2f} guesses expected, "
        f"against {ours.expected_guesses:.2f} for {show(ours.word)} ({verdict})."
    )


def prospects(game: Game, choice: Choice) -> Text:
    if len(game.candidates) == 1:
        return plain("The only word that fits.", "dim")
    if (chance := game.candidates.get(choice.word, 0)) >= 0.01:
        aim = f"{percent(chance)} to win now"
    else:
        aim = f"{'Unlikely to be' if chance else 'Not'} the answer, but telling"
    return plain(f"{aim}; {_standing(choice.proven)}.", "dim")


def _standing(proven: bool) -> str:
    return "proven best" if proven else "the best found, not proven"


def repair_line(repair: Repair) -> str:
    game = repair.game
    clue = game.turns[repair.row].clue
    changes = " and ".join(f"tile {tile + 1} as {clue[tile]}" for tile in repair.tiles)
    likeliest = ", ".join(map(game.vocabulary.show, islice(game.candidates, 2)))
    more = f" and {len(game.candidates) - 2:,} more" if len(game.candidates) > 2 else ""
    return f"row {repair.row + 1}, {changes} leaves {likeliest}{more}"


def offers(repairs: tuple[Repair, ...]) -> Group:
    lines = (plain(f"  {n}) {repair_line(repair)}") for n, repair in enumerate(repairs, 1))
    return Group(plain("If a tile was mistyped, type the number of its repair:"), *lines)
