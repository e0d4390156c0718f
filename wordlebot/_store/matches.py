"""From what is stored to a match in play, and back."""

from dataclasses import replace

from wordlebot._reporting import Warn
from wordlebot._rules.clues import Turn
from wordlebot._rules.game import Game
from wordlebot._rules.hosts import Absurdle, Host, Secret
from wordlebot._rules.match import Match, begin, checked, turn_limit
from wordlebot._store.records import Kind, Record, Setup
from wordlebot._store.vocabularies import prepare


def new_match(setup: Setup, warn: Warn) -> Match:
    recipe = setup.recipe
    game = Game(prepare(recipe, setup.day, warn), hard=setup.hard)
    return begin(game, recipe.boards, sequence=recipe.sequence, absurdle=setup.absurdle)


def restored(record: Record, warn: Warn) -> Match:
    match = new_match(record.setup, warn)
    guesses = tuple(map(match.vocabulary.read, record.guesses))
    rows = (tuple(map(Turn, guesses, clues)) for clues in record.clues)
    boards = tuple(replace(match.boards[0], turns=turns) for turns in rows)
    return checked(replace(match, boards=boards, guesses=guesses))


def host_of(setup: Setup) -> Host | None:
    """Outside practice, the player types the clues."""
    if setup.kind != Kind.PRACTICE:
        return None
    return Absurdle() if setup.absurdle else Secret(setup.secrets)


def new_record(setup: Setup, match: Match) -> Record:
    setup = replace(setup, recipe=setup.recipe.anchored())
    return updated(Record(setup, turn_limit(match), guesses=(), clues=()), match)


def updated(record: Record, match: Match) -> Record:
    clues = tuple(tuple(turn.clue for turn in board.turns) for board in match.boards)
    return replace(record, guesses=match.guesses, clues=clues)
