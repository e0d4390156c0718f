"""Decides what a review may show, on screen and in `review --json`, without spoiling the game."""

from dataclasses import asdict
from typing import NamedTuple

from wordlebot._people.crowd import PopularGuess, Popularity
from wordlebot._review.review import GameReview, TurnReview

_COMMON = 0.01  # an opener's popularity is shown if at least this fraction of people play it
_TURN_KEYS = (
    *("guess", "clue", "remaining", "best", "given_up", "luck"),
    *("skill", "luck_score", "loss_chance", "best_loss_chance"),
)


class ReviewReport(NamedTuple):
    """A review with its title. It decides which words may be shown without spoiling the game."""

    review: GameReview
    title: str
    # True if the game is saved and so may be resumed. wordlebot lets a player who has run out of
    # turns keep guessing.
    can_go_on: bool

    @property
    def keeps_secret(self) -> bool:
        """True if the review must hide possible answers, since the player may still be solving."""
        return self._lacks_answer and (self.can_go_on or not self.review.end.outcome.is_over)

    def find_telling_popularity(self, turn: TurnReview) -> Popularity | None:
        """Return an estimate of what other people play at a turn, or None if it is of no interest.

        The popular openers are the same every day, so the first turn gets only the popularity of
        the player's own opener, and only if that opener is common. A later turn gets None if just
        one likely answer was left.
        """
        if not turn.popularity:
            return None
        if not turn.before.guesses:
            own = turn.popularity.own_share
            return Popularity((PopularGuess(turn.guess, own),), own) if own >= _COMMON else None
        has_choice = len(self.review.list_likely(turn.before, turn.clues)) > 1
        return turn.popularity if has_choice else None

    def as_json(self) -> dict[str, object]:
        review = self.review
        return {
            "expected_guesses": review.expected_guesses,
            "turns": list(map(self.write_turn, review.turns)),
            "skill": review.skill,
            "luck_score": review.luck_score,
            **({"still_needed": review.still_needed} if review.still_needed else {}),
            "crowd": review.crowd and asdict(review.crowd),
        }

    def write_turn(self, turn: TurnReview) -> dict[str, object]:
        # Unlike the on-screen review, JSON does not hide possible answers once a game is lost,
        # because programs expect `best` in every turn of a finished game.
        is_secret = self._lacks_answer and not self.review.end.outcome.is_over
        return {key: getattr(turn, key) for key in _TURN_KEYS} | {
            "best": None if is_secret and self.review.may_be_answer(turn.best) else turn.best,
            "reasons": [
                {"kind": reason.kind, "text": reason.without_spoilers if is_secret else reason.text}
                for reason in turn.reasons
            ],
            "popular": list(map(asdict, turn.popular)),
        }

    @property
    def _lacks_answer(self) -> bool:
        return not (self.review.answers or self.review.end.variant.host)
