"""Keep word lists of your own, by name.

Example: wordlebot words add termo palavras.txt --fold-accents
"""

from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Argument

from wordlebot._cli import screen, starting
from wordlebot._cli.options import Force, Json, ListOptions, vocabulary_names
from wordlebot._cli.screen import say, say_json, warn
from wordlebot._cli.views import tables
from wordlebot._errors import BadOption, WordlebotError, counted
from wordlebot._rules.game import Game
from wordlebot._rules.match import match_of
from wordlebot._rules.vocabulary import Vocabulary, alphabet
from wordlebot._solver.bot import bot_for
from wordlebot._store import shelf
from wordlebot._store.openers import CachedOpeners
from wordlebot._store.recipes import Recipe
from wordlebot._store.vocabularies import prepare
from wordlebot.anystring._vocabulary import ANY

Name = Annotated[str, Argument(metavar="NAME", autocompletion=vocabulary_names)]


def add(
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
    vocabulary = prepare(
        replace(starting.recipe_for(path, options), history=False), date.today(), warn
    )
    shelf.add(name, vocabulary, force=force)
    words = f"{counted(len(vocabulary.weights), 'word')} of {vocabulary.length} letters"
    say(f"Added {words}. Play with: wordlebot --words {name.lower()}")


def list_() -> None:
    """List the vocabularies.

    Example: wordlebot words list
    """
    rows = []
    for name in (*shelf.BUILT_IN, *shelf.names()):
        try:
            facts = _counts(prepare(Recipe(name), date.today(), warn))
            rows.append((name, *(f"{count:,}" for count in facts.values())))
        except WordlebotError as error:
            warn(str(error))
    screen.show(tables.table(("Name", "Length", "Answers", "Guesses"), rows))


def show(
    source: Annotated[str, Argument(metavar="NAME|PATH", autocompletion=vocabulary_names)],
    options: ListOptions,
    as_json: Json = False,
) -> None:
    """Show a vocabulary's counts, alphabet and opener.

    Example: wordlebot words show classic
    """
    vocabulary = prepare(starting.recipe_for(source, options), date.today(), warn)
    match = match_of(Game(vocabulary))
    facts = _counts(vocabulary) | {
        "turns": vocabulary.max_turns,
        "alphabet": "".join(alphabet(vocabulary)),
        "opener": bot_for(match, CachedOpeners()).best(match).word,
    }
    if as_json:
        say_json(facts)
        return
    for key, value in facts.items():
        say(f"{key.title():9} {vocabulary.show(value) if isinstance(value, str) else f'{value:,}'}")


def remove(name: Name) -> None:
    """Delete a vocabulary that you added.

    Example: wordlebot words remove six
    """
    shelf.remove(name)
    say(f"Removed {name.lower()}.")


def _counts(vocabulary: Vocabulary) -> dict[str, int]:
    answers = len(vocabulary.weights)
    return {
        "length": vocabulary.length,
        "answers": answers,
        "guesses": len(vocabulary.guesses) or answers,
    }
