"""Chooses drills: the player's costliest mistakes, and new positions that invite similar ones.

A drill is a position in which the player makes one guess, which is then marked.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from wordlebot._game.game import Game
from wordlebot._game.hosts import SecretHost
from wordlebot._game.letters import tiles
from wordlebot._game.match import Match
from wordlebot._habits.insights import WeakTurn
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.marks import WEAK_MARK
from wordlebot._review.reasons import find_reasons
from wordlebot._review.skill import assess_word, find_views
from wordlebot._solver.bot import Bot

# This maps each drill's key to how many times in a row the player has got that drill right.
Streaks = Mapping[str, int]

ROUND = 5  # the number of drills in one round of practice

_OWN_IN_A_ROUND = 3
_FADE = 0.4  # each right answer multiplies a drill's priority by this
# A past mistake's priority starts as its cost in guesses, and falls each time the player gets its
# drill right. Below this priority, it is drilled only now and then.
_LEAST_PRIORITY = 0.1
_COMMON_KINDS = (
    ReasonKind.LOOK_ALIKES,
    ReasonKind.FORGOT_CLUE,
    ReasonKind.UNLIKELY_WORD,
    ReasonKind.MISSED_WIN,
)
# The search for a new drill simulates at most 60 games. In each position, it tests at most 3
# tempting words to see whether they would be mistakes.
_GAMES_TRIED, _WORDS_TRIED = 60, 3
# A new position must have 2 to 12 likely answers, which is few enough to think through.
_LIKELY_WORDS = range(2, 13)
_COMMON_WORDS = 1500  # a made-up game's guesses come from this many familiar words


class FreshPosition(NamedTuple):
    """A made-up game, stopped where a mistake is easy to make."""

    match: Match
    answer: str


def name_drill(drill: WeakTurn | ReasonKind) -> str:
    """Return the key under which a drill's count of right answers in a row is stored."""
    return (
        drill.value if isinstance(drill, ReasonKind) else f"{drill.game.day}, row {drill.row + 1}"
    )


def choose_round(
    mistakes: Sequence[WeakTurn], streaks: Streaks, draw: Random
) -> list[WeakTurn | ReasonKind]:
    """Choose what to drill in one round.

    The list starts with a few of the player's own past mistakes, to be replayed. The rest of it
    holds kinds of mistake, for each of which a new position is to be made. Openers are not drilled.
    """

    def fade(drill: WeakTurn | ReasonKind) -> float:
        return _FADE ** streaks.get(name_drill(drill), 0)

    mistakes = [mistake for mistake in mistakes if mistake.row]
    priorities = {m: min(m.mark.guesses_lost, 1) * fade(m) for m in mistakes}
    ranked = sorted(priorities, key=lambda mistake: -priorities[mistake] * draw.uniform(0.9, 1))
    due = (
        mistake for mistake in ranked if priorities[mistake] >= _LEAST_PRIORITY * draw.uniform(0, 2)
    )
    own = list(islice(due, _OWN_IN_A_ROUND))

    weights = dict.fromkeys(_COMMON_KINDS, _LEAST_PRIORITY)
    for mistake in mistakes:
        if (kind := ReasonKind(mistake.mark.kind)).is_fault:
            weights[kind] = weights.get(kind, _LEAST_PRIORITY) + mistake.mark.saved_by_mending
    weights = {kind: weight * fade(kind) for kind, weight in weights.items()}
    kinds = list[ReasonKind]()
    while len(own) + len(kinds) < ROUND:
        kinds += draw.choices(list(weights), list(weights.values()))
        weights[kinds[-1]] *= _FADE**2  # makes a repeat of the same kind less likely
    return [*own, *kinds]


def make_position(bot: Bot, start: Match, kind: ReasonKind, draw: Random) -> FreshPosition:
    """Find a position in which a tempting word makes this kind of mistake.

    If none turns up, return the last position that was tried.
    """
    fallback = None
    for position in _play_casually(start, draw):
        fallback = position
        match = position.match
        for word in _list_tempting_words(kind, match.boards[0], draw):
            mark = assess_word(bot, find_views(match), word)
            if mark.skill < WEAK_MARK and find_reasons(bot, mark)[0].kind == kind:
                return position
    return fallback or FreshPosition(
        start, start.vocabulary.draw_secrets(1, draw.getrandbits(32))[0]
    )


def _play_casually(start: Match, draw: Random) -> Iterator[FreshPosition]:
    """Simulate a casual player's games, and yield each position that has few likely answers left.

    The simulated player guesses at random among the common words that fit the clues.
    """
    vocabulary = start.vocabulary
    common = set(islice(vocabulary.guesses, _COMMON_WORDS))
    for _ in range(_GAMES_TRIED):
        match = start
        [answer] = vocabulary.draw_secrets(1, draw.getrandbits(32))
        while not match.solved and match.turns_left > 1:
            likely = list(vocabulary.without_offensive(match.boards[0].likely_words)) or [answer]
            if match.guesses and len(likely) in _LIKELY_WORDS:
                yield FreshPosition(match, answer)
            guess = draw.choice([word for word in likely if word in common] or likely)
            match = match.with_guess(guess).with_clues_from(SecretHost((answer,)))


def _list_tempting_words(kind: ReasonKind, game: Game, draw: Random) -> list[str]:
    """List a few words that a player who is prone to this kind of mistake might guess here."""
    vocabulary = game.vocabulary
    if kind == ReasonKind.LOOK_ALIKES:
        return list(islice(game.candidates, 1))
    # A forgetful player is tempted by words that fit the last clue, but break an earlier clue.
    if kind == ReasonKind.FORGOT_CLUE:
        last_row = Game(vocabulary, turns=game.turns[-1:])
        pool = [word for word in last_row.likely_words if word not in game.candidates]
    elif kind in (ReasonKind.MISSED_WIN, ReasonKind.RETESTED_LETTERS):
        known = set(
            game.facts.most if kind == ReasonKind.RETESTED_LETTERS else tiles(game.turns[0].guess)
        )
        pool = [w for w in vocabulary.guesses[:_COMMON_WORDS] if known.isdisjoint(tiles(w))]
    else:
        pool = [word for word in game.candidates if word in vocabulary.familiar_words]
    return list(filter(game.allows, draw.sample(pool, min(len(pool), _WORDS_TRIED))))
