"""Keep word lists of your own, by name.

Example: wordlebot words add termo palavras.txt --fold-accents
"""

from datetime import date
from typing import Annotated

from typer import Argument

from wordlebot._cli import output
from wordlebot._cli.options import (
    AsJson,
    Force,
    ListOptions,
    complete_own_list,
    complete_vocabulary,
)
from wordlebot._cli.output import say, say_json, warn
from wordlebot._cli.views.tables import columns, table
from wordlebot._game.match import Match
from wordlebot._game.variants import ANY, choose_variant
from wordlebot._game.vocabulary import LENGTHS, Vocabulary
from wordlebot._messages import BadOption, WordlebotError, pluralize
from wordlebot._play.setup import Setup
from wordlebot._record.mending import keep_words_of_old_games
from wordlebot._record.record import Record
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies import named
from wordlebot._vocabularies.languages import LANGUAGES
from wordlebot._vocabularies.spec import VocabularySpec
from wordlebot._vocabularies.stored_openers import CachedOpeners


def add(
    today: date,
    name: Annotated[str, Argument(metavar="NAME")],
    path: Annotated[str, Argument(metavar="FILE")],
    options: ListOptions,
    force: Force = False,
) -> None:
    """Keep a copy of a word file, to play with --words NAME.

    Example: wordlebot words add six /usr/share/dict/words --length 6
    """
    if path.lower() == ANY:
        raise BadOption("any is not a list of words")
    vocabulary = _empty_match(options.to_spec(path, history=False), today).vocabulary
    keep_words_of_old_games(Record(today, warn), name.lower())
    named.add(name, vocabulary, force=force)
    words = f"{pluralize(len(vocabulary.weights), 'word')} of {vocabulary.length} letters"
    say(f"Added {words}. Play with: wordlebot --words {name.lower()}")


def list_(today: date) -> None:
    """List the vocabularies.

    Example: wordlebot words list
    """
    rows = []
    for name in named.all_names():
        try:
            counts = _count_words(_empty_match(VocabularySpec(name), today).vocabulary)
            rows.append((name, *(f"{count:,}" for count in counts.values())))
        except WordlebotError as error:
            warn(str(error))
    output.show(table(("Name", "Length", "Answers", "Guesses"), rows), "")
    say(f"Languages, with any --length from {LENGTHS[0]} to {LENGTHS[-1]}", "bold")
    output.show(columns([f"{code} {one.name:10}" for code, one in LANGUAGES.items()]))


def show(
    today: date,
    source: Annotated[str, Argument(metavar="NAME|PATH", autocompletion=complete_vocabulary)],
    options: ListOptions,
    as_json: AsJson = False,
) -> None:
    """Show a vocabulary's counts, alphabet and opener.

    Example: wordlebot words show classic
    """
    match = _empty_match(options.to_spec(source), today)
    vocabulary = match.vocabulary
    facts = _count_words(vocabulary) | {
        "turns": vocabulary.max_turns,
        "alphabet": "".join(vocabulary.alphabet),
        "opener": Bot.for_match(match, CachedOpeners()).best(match).word,
    }
    if as_json:
        say_json(facts)
        return
    for key, value in facts.items():
        say(f"{key.title():9} {vocabulary.show(value) if isinstance(value, str) else f'{value:,}'}")


def remove(
    today: date,
    name: Annotated[str, Argument(metavar="NAME", autocompletion=complete_own_list)],
) -> None:
    """Take out a vocabulary that you added. Its games keep their words.

    Example: wordlebot words remove six
    """
    keep_words_of_old_games(Record(today, warn), name.lower())
    named.remove(name)
    say(f"Removed {name.lower()}. To put it back: wordlebot words restore {name.lower()}")


def restore(today: date, name: Annotated[str, Argument(metavar="NAME")]) -> None:
    """Put back a vocabulary that you removed or replaced.

    Example: wordlebot words restore six
    """
    keep_words_of_old_games(Record(today, warn), name.lower())
    named.restore(name)
    say(f"Put back {name.lower()}.")


def _empty_match(spec: VocabularySpec, today: date) -> Match:
    setup = Setup(today, spec, choose_variant(spec.words).name)
    with output.progress_bar("Building the word list, once") as bar:
        return setup.new_match(Record(today, warn).load_history, warn, bar)


def _count_words(vocabulary: Vocabulary) -> dict[str, int]:
    answers = len(vocabulary.weights)
    guesses = len(vocabulary.guesses) or answers
    return {"length": vocabulary.length, "answers": answers, "guesses": guesses}
