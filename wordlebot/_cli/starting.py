"""From options to a match that is ready to play, and the bot that plays it."""

from dataclasses import replace
from datetime import date

from wordlebot._bot.bot import Bot, bot_for
from wordlebot._cli import screen
from wordlebot._cli.options import GameOptions, ListOptions
from wordlebot._cli.settings import Settings, load_settings
from wordlebot._errors import BadOption, WordlebotError
from wordlebot._rules.match import Match
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._store.games import Setup
from wordlebot._store.openers import CachedOpeners
from wordlebot._store.recipes import Recipe
from wordlebot.anystring._vocabulary import ANY


def settings_for(*groups: object, **flags: object) -> Settings:
    return load_settings({key: v for group in groups for key, v in vars(group).items()} | flags)


def recipe_for(words: str, options: ListOptions, history: bool = True) -> Recipe:
    spelling = options.fold_accents, options.keep_letters or ""
    return Recipe(words, options.guesses, options.length, options.turns, *spelling, history)


def setup_for(options: GameOptions, settings: Settings) -> Setup:
    # A standing choice of hard mode is not meant for the game that has none.
    hard = settings.hard and (settings.words.lower() != ANY or settings.flagged("hard"))
    recipe = recipe_for(settings.words, options, history=not options.no_history)
    return Setup(recipe, options.day or date.today(), hard)


def new_bot(match: Match, *, exact: bool = False) -> Bot:
    return bot_for(match, CachedOpeners(), exact=exact)


def players_bot(match: Match, settings: Settings, *, exact: bool = False) -> Bot:
    """The bot, with the player's opener if they have one."""
    return replace(new_bot(match, exact=exact), opening=_opening(match.vocabulary, settings))


def _opening(vocabulary: Vocabulary, settings: Settings) -> tuple[str, ...]:
    """A standing opener need not suit every vocabulary, but one given as a flag must."""
    if not settings.opener:
        return ()
    try:
        opener = vocabulary.read(settings.opener)
    except WordlebotError as error:
        if settings.flagged("opener"):
            raise BadOption(f"--opener: {error}") from None
        screen.warn(f"{settings.sources['opener']}: the opener is not used, as {error}")
        return ()
    if opener not in vocabulary:
        screen.warn(f"the opener {vocabulary.show(opener)} is not in the word list")
    return (opener,)
