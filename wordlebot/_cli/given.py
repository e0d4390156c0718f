"""Rows that are given all at once, as arguments."""

from wordlebot._cli.screen import warn
from wordlebot._cli.settings import Settings
from wordlebot._errors import WordlebotError
from wordlebot._rules.game import check_legal
from wordlebot._rules.match import Match, rewound


def check_guesses(match: Match, settings: Settings) -> None:
    for row, guess in enumerate(match.guesses):
        if guess not in match.vocabulary:
            warn(f"{match.vocabulary.show(guess)} is not in the word list")
        try:
            check_legal(rewound(match, row).boards[0], guess)
        except WordlebotError as error:
            hint = "" if settings.flagged("hard") else " (--no-hard lifts your setting)"
            raise WordlebotError(f"{error}{hint}") from None
