"""From options to a board that is ready to play."""

from dataclasses import dataclass, replace
from datetime import date

from wordlebot._analysis.adviser import check_options, propose
from wordlebot._analysis.share import summary
from wordlebot._cli import screen
from wordlebot._cli.options import GameOptions, ListOptions
from wordlebot._cli.settings import Settings, load_settings
from wordlebot._errors import BadOption, WordlebotError
from wordlebot._rules.game import Game, check_legal
from wordlebot._store.games import Record, saved_games
from wordlebot._store.openers import with_opener
from wordlebot._store.recipes import Recipe, anchored, prepare
from wordlebot.anystring._vocabulary import ANY, AnyString


@dataclass(frozen=True)
class Rules:
    """What the options say is being played."""

    recipe: Recipe
    hard: bool
    day: date

    def game(self, exact: bool = False) -> Game:
        game = Game(prepare(self.recipe, self.day, screen.warn), hard=self.hard)
        check_options(game, exact)
        return game

    def record(self, game: Game) -> Record:
        max_turns = game.vocabulary.max_turns
        return Record(self.day, self.recipe.anchored(), self.hard, max_turns, game.turns)


def settings_for(*groups: object, **flags: object) -> Settings:
    return load_settings({key: v for group in groups for key, v in vars(group).items()} | flags)


def recipe_for(words: str, options: ListOptions, history: bool = True) -> Recipe:
    spelling = options.fold_accents, options.keep_letters or ""
    return Recipe(words, options.guesses, options.length, options.turns, *spelling, history)


def rules_for(options: GameOptions, settings: Settings) -> Rules:
    # A standing choice of hard mode is not meant for the game that has none.
    hard = settings.hard and (settings.words.lower() != ANY or settings.flagged("hard"))
    recipe = recipe_for(settings.words, options, history=not options.no_history)
    return Rules(recipe, hard, options.day or date.today())


def rules_of(record: Record) -> Rules:
    return Rules(record.recipe, record.hard, record.day)


def matches(record: Record, options: GameOptions) -> bool:
    """Whether a saved game is of the kind that the flags ask for."""
    saved = record.recipe
    asked_and_saved = [
        (options.words and anchored(options.words), saved.words),
        (options.guesses and anchored(options.guesses), saved.guesses),
        (options.length, len(record.turns[0].guess)),
        (options.turns, record.max_turns),
        (options.fold_accents or None, saved.fold_accents),
        (options.keep_letters, saved.keep_letters),
        (options.no_history or None, not saved.history),
        (options.hard, record.hard),
    ]
    return all(asked in (None, actual) for asked, actual in asked_and_saved)


def last_game(options: GameOptions) -> Record:
    games = [record for record in saved_games(screen.warn, options.day) if record.over]
    for record in reversed(games):
        if matches(record, options):
            return record
    which = " with these options" if games else f" for {options.day}" if options.day else " yet"
    raise WordlebotError(f"there is no finished game{which}")


def check_guesses(game: Game, settings: Settings) -> None:
    """For rows that were given all at once."""
    for row, (guess, _) in enumerate(game.turns):
        if guess not in game.vocabulary:
            screen.warn(f"{game.vocabulary.show(guess)} is not in the word list")
        try:
            check_legal(replace(game, turns=game.turns[:row]), guess)
        except WordlebotError as error:
            hint = "" if settings.flagged("hard") else " (--no-hard lifts your setting)"
            raise WordlebotError(f"{error}{hint}") from None


def opening(game: Game, settings: Settings, exact: bool) -> tuple[Game, str | None]:
    """The player's opener if they have one, or else the game with the bot's."""
    opener = _own_opener(game, settings)
    return game if opener else with_bots_opener(game, exact), opener


def _own_opener(game: Game, settings: Settings) -> str | None:
    """A standing opener need not suit every vocabulary, but one given as a flag must."""
    if not settings.opener:
        return None
    try:
        opener = game.vocabulary.read(settings.opener)
    except WordlebotError as error:
        if settings.flagged("opener"):
            raise BadOption(f"--opener: {error}") from None
        screen.warn(f"{settings.sources['opener']}: the opener is not used, as {error}")
        return None
    if opener not in game.vocabulary:
        screen.warn(f"the opener {game.vocabulary.show(opener)} is not in the word list")
    return opener


def with_bots_opener(game: Game, exact: bool = False) -> Game:
    """An exact search takes nothing from the cache."""
    if exact or game._opener or isinstance(game.vocabulary, AnyString):
        return game

    def search() -> str:
        with screen.progress("Finding an opener, just this once") as progress:
            return propose(game, progress=progress)[0]

    return with_opener(game, search)


def share_summary(record: Record, settings: Settings) -> str:
    return summary(record.turns, record.max_turns, record.hard, record.puzzle, settings.look.emoji)
