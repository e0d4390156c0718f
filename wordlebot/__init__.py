"""A Wordle assistant. The names in `__all__` are the whole public API: see docs/api.md."""

__version__ = "1.4.0"
__all__ = [
    "Advice",
    "CrowdEstimate",
    "Game",
    "GameReview",
    "Match",
    "PopularGuess",
    "Reason",
    "Suggestion",
    "Turn",
    "TurnReview",
    "Vocabulary",
    "WordlebotError",
    "advise",
    "estimate_crowd",
    "load_vocabulary",
    "read_screenshot",
    "review",
    "score",
    "share_text",
    "start_match",
    "weigh_by_grids",
]

# This file must load quickly, because it runs before the `wordlebot` command can handle Ctrl-C. So
# it imports the API only on first use, and does not even import `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordlebot._api import (
        CrowdEstimate,
        GameReview,
        PopularGuess,
        Reason,
        TurnReview,
        advise,
        estimate_crowd,
        load_vocabulary,
        read_screenshot,
        review,
        share_text,
        start_match,
        weigh_by_grids,
    )
    from wordlebot._game.clues import Turn, score
    from wordlebot._game.game import Game
    from wordlebot._game.match import Match
    from wordlebot._game.vocabulary import Vocabulary
    from wordlebot._messages import WordlebotError
    from wordlebot._solver.strategy import Advice, Suggestion
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'wordlebot' has no attribute {name!r}")
        from wordlebot import _api

        globals().update({public: getattr(_api, public) for public in __all__})
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING
