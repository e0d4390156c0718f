from typing import Annotated

from typer import Argument

from wordlebot._analysis.review import Review, ReviewedTurn
from wordlebot._cli import given, saved, starting
from wordlebot._cli.options import Answer, Json, MatchOptions, ThemeName
from wordlebot._cli.reviewing import answers_of, reviewed, show_review
from wordlebot._cli.screen import say, say_json, warn
from wordlebot._daily.pasted import Pasted
from wordlebot._errors import BadOption, WordlebotError
from wordlebot._rules.hosts import Absurdle, Secret, fits
from wordlebot._rules.letters import is_word
from wordlebot._rules.match import Match
from wordlebot._store.history import answer_on
from wordlebot._store.matches import new_match, restored
from wordlebot._store.records import Setup


def review(
    options: MatchOptions,
    played: Annotated[
        list[str] | None,
        Argument(
            metavar="[WORD[:CLUE]]...", help="The guesses. Without any, the last game played."
        ),
    ] = None,
    answer: Answer = None,
    theme: ThemeName = None,
    as_json: Json = False,
) -> None:
    """See the skill and the luck in each turn of a game.

    Example: wordlebot review crane moist camel
    """
    settings = starting.settings_for(options, theme=theme)
    if played:
        setup, grids = starting.setup_for(options, settings), tuple[Pasted, ...]()
        match = new_match(setup, warn)
    else:
        record = saved.last_finished(options)
        setup, grids, match = record.setup, record.grids, restored(record, warn)
    answers = given.read_answers(answer, match) if answer else ()
    dated = played and options.day and setup.recipe.uses_history
    known = answer_on(setup.day, warn) if dated else None
    if known and answers and answers != (known,):
        warn(f"the answer of {setup.day} is known to be another word; I used yours")
    if played and all(is_word(text.strip()) for text in played):
        answers = answers or _implied(match, setup, played[-1], known)
        match = given.with_words(
            match, played, Secret(answers) if answers else Absurdle(), settings
        )
    elif played:
        match = given.with_rows(match, played, settings)
    if answers and not fits(match, Secret(answers)):
        words = ", ".join(map(match.vocabulary.show, answers))
        raise WordlebotError(f"{words} does not fit the game's clues")

    answers = answers or answers_of(match, setup)
    if as_json:
        say_json(_as_json(reviewed(match, setup, answers, grids)))
    else:
        still_hidden = not (played or answers or match.solved)
        show_review(match, setup, answers, grids, settings, discreet=still_hidden)


def _implied(match: Match, setup: Setup, last: str, known: str | None) -> tuple[str, ...]:
    """The answer of a game that is given by its words alone. Absurdle has none."""
    if setup.absurdle:
        return ()
    if len(match.boards) > 1:
        raise BadOption(
            "give each board's word with --answer A,B or write the rows as WORD:CLUE,CLUE"
        )
    last = match.vocabulary.read(last)
    if known and known != last:
        shown = match.vocabulary.show(known)
        say(f"The answer of {setup.day} is known to be {shown}, so I used that.", stderr=True)
    return (known or last,)


def _as_json(result: Review) -> dict[str, object]:
    content = {
        "expected_guesses": result.expected_guesses,
        "turns": list(map(_turn_as_json, result.turns)),
        "skill": result.skill,
        "luck_score": result.luck,
    }
    return content | {"still_needed": result.still_needed} if result.still_needed else content


def _turn_as_json(turn: ReviewedTurn) -> dict[str, object]:
    return {
        "guess": turn.played.word,
        "clue": ",".join(turn.clues.values()),
        "remaining": turn.remaining,
        "best": turn.best.word,
        "given_up": turn.given_up,
        "luck": turn.saved_by_luck,
        "skill": turn.skill,
        "luck_score": turn.luck,
        "loss_chance": turn.played.loss_chance,
        "best_loss_chance": turn.best.loss_chance,
    }
