"""From options to what is being played, and the bot that plays it."""

import re
from dataclasses import replace
from datetime import date
from typing import Any

from wordlebot._cli import screen
from wordlebot._cli.options import GameOptions, ListOptions, MatchOptions
from wordlebot._cli.settings import Settings, load_settings
from wordlebot._errors import BadOption, WordlebotError, quote
from wordlebot._rules.match import Match, is_absurdle
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._solver.bot import Bot, bot_for
from wordlebot._store.bundled import CLASSIC
from wordlebot._store.openers import CachedOpeners
from wordlebot._store.recipes import Recipe
from wordlebot._store.records import Kind, Setup
from wordlebot.anystring._vocabulary import ANY


def settings_for(*groups: object, **flags: object) -> Settings:
    return load_settings({key: v for group in groups for key, v in vars(group).items()} | flags)


def recipe_for(words: str, options: ListOptions) -> Recipe:
    given: dict[str, Any] = {key: getattr(options, key) for key in ListOptions.__dataclass_fields__}
    given["keep_letters"] = options.keep_letters or ""
    return Recipe(words, **given)


def setup_for(game: GameOptions, settings: Settings) -> Setup:
    options = MatchOptions(**vars(game))
    recipe = replace(
        recipe_for((options.words or CLASSIC) if options.absurdle else settings.words, options),
        history=not options.no_history,
        boards=1 if options.boards is None else options.boards,
        sequence=options.sequence,
    )
    is_any, several = recipe.words.lower() == ANY, recipe.boards > 1
    for option, given in {
        "--words any": is_any,
        "--boards": several,
        "--turns": recipe.turns,
    }.items():
        if options.absurdle and given:
            raise BadOption(f"{option} makes no sense with --absurdle")
    # A standing choice of hard mode is not meant for the games that have none.
    hard = settings.hard and (settings.flagged("hard") or not (is_any or several))
    day = options.day or date.today()
    kind = Kind.DAILY if recipe.is_nyt and not options.absurdle else Kind.OTHER
    familiar = None if settings.sources["familiar"] == "default" else settings.familiar
    return Setup(
        Kind.AHEAD if day > date.today() else kind, recipe, day, hard, options.absurdle, familiar
    )


def new_bot(match: Match, setup: Setup, *, exact: bool = False, jobs: int | None = 1) -> Bot:
    """With `jobs` of None, it uses every core."""
    if jobs is None:
        from wordlebot._workers import count_cores  # late, as a game uses only one

        jobs = count_cores()
    bot = bot_for(match, CachedOpeners(), exact=exact, familiar=setup.familiar)
    return replace(bot, limit=replace(bot.limit, jobs=jobs))


def with_opening(bot: Bot, match: Match, settings: Settings) -> Bot:
    """A standing opener need not suit every game, but one given as a flag must."""
    if not settings.opener or (is_absurdle(match) and not settings.flagged("opener")):
        return bot
    try:
        return replace(bot, opening=read_opening(settings.opener, match.vocabulary))
    except WordlebotError as error:
        if settings.flagged("opener"):
            raise BadOption(f"--opener: {error}") from None
        screen.warn(f"{settings.sources['opener']}: the opener is not used, as {error}")
        return bot


def read_opening(text: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    words = read_words(text, vocabulary)
    for word in words:
        if word not in vocabulary:
            screen.warn(f"the opener {vocabulary.show(word)} is not in the word list")
    return words


def read_words(text: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """One word, or several different ones with commas or spaces between them."""
    words = tuple(map(vocabulary.read, re.findall(r"[^,\s]+", text) or [text]))
    if len(set(words)) < len(words):
        raise WordlebotError(f"{quote(text)} has the same word twice")
    return words
