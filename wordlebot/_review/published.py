"""A review as the library returns it and as `review --json` prints it. Every field is public."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from wordlebot._people.crowd import CrowdEstimate, PopularGuess, Popularity
from wordlebot._review.review import Review, ReviewedTurn


@dataclass(frozen=True)
class Reason:
    """Why a guess was weak, and what would have been better."""

    kind: str
    text: str


@dataclass(frozen=True)
class TurnReview:
    """One guess, beside the bot's in the same position."""

    guess: str
    clue: str  # on several boards, those of the open ones, with commas between them
    remaining: int  # the words that fit after it
    best: str
    given_up: float  # guesses
    luck: float  # guesses that the clue saved
    skill: int
    luck_score: int
    loss_chance: float
    best_loss_chance: float
    reasons: tuple[Reason, ...]  # the costliest first
    popular: tuple[PopularGuess, ...]  # the commonest first; none if there is no crowd


@dataclass(frozen=True)
class GameReview:
    """A whole game's turns and marks."""

    expected_guesses: float  # at the start
    turns: tuple[TurnReview, ...]
    skill: int
    luck_score: int
    still_needed: float  # guesses; 0 if the game was solved
    crowd: CrowdEstimate | None


class ReviewReport(NamedTuple):
    """A review, and what may be said of it."""

    review: Review
    title: str
    can_go_on: bool  # as a saved game can, even once it is lost

    @property
    def keeps_secret(self) -> bool:
        """True if no word that may be the answer is to be named."""
        return self._lacks_answer and (self.can_go_on or not self.review.end.outcome.is_over)

    def as_json(self) -> dict[str, Any]:
        review, content = self.review, asdict(publish_review(self.review))
        if not review.still_needed:
            del content["still_needed"]
        if self._lacks_answer and not review.end.outcome.is_over:
            for turn, keys in zip(review.turns, content["turns"], strict=True):
                keys["best"] = None if review.may_be_answer(turn.best.word) else turn.best.word
                for reason, its_keys in zip(turn.reasons, keys["reasons"], strict=True):
                    its_keys["text"] = reason.without_spoilers
        return content

    @property
    def _lacks_answer(self) -> bool:
        return not (self.review.answers or self.review.end.variant.host)


def publish_review(review: Review) -> GameReview:
    turns = tuple(map(_publish_turn, review.turns, review.popularities))
    return GameReview(
        review.expected_guesses, turns, review.skill, review.luck, review.still_needed, review.crowd
    )


def _publish_turn(turn: ReviewedTurn, popularity: Popularity | None) -> TurnReview:
    return TurnReview(
        guess=turn.played.word,
        clue=",".join(turn.clues.values()),
        remaining=turn.remaining,
        best=turn.best.word,
        given_up=turn.given_up,
        luck=turn.saved_by_luck,
        skill=turn.skill,
        luck_score=turn.luck,
        loss_chance=turn.played.loss_chance,
        best_loss_chance=turn.best.loss_chance,
        reasons=tuple(Reason(reason.kind.value, reason.text) for reason in turn.reasons),
        popular=popularity.commonest if popularity else (),
    )
