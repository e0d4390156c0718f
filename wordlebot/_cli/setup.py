"""From options to a board that is ready to play."""

from dataclasses import dataclass
from datetime import date

from wordlebot._cli import screen
from wordlebot._cli.options import GameOptions, ListOptions
from wordlebot._cli.settings import Settings, load_settings
from wordlebot._daily.calendar import number_of
from wordlebot._errors import BadOption, WordlebotError
from wordlebot._insight.adviser import check_options, propose
from wordlebot._insight.share import summary
from wordlebot._rules.game import Game
from wordlebot._store.bundled import NYT
from wordlebot._store.games import Record, saved_games
from wordlebot._store.openers import with_opener
from wordlebot._store.recipes import Recipe, prepare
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
    words = record.recipe.words if options.words is None else options.words
    asked = recipe_for(words, options, history=not options.no_history).anchored()
    flagged = {key: value for key, value in vars(asked).items() if value != getattr(Recipe, key)}
    wanted = flagged | {"words": asked.words}
    return options.hard in (None, record.hard) and wanted.items() <= vars(record.recipe).items()


def last_game(options: GameOptions) -> Record:
    games = saved_games(screen.warn, options.day)
    for record in reversed(games):
        if record.over and matches(record, options):
            return record
    raise WordlebotError(f"there is no {'such ' * bool(games)}finished game; play one first")


def own_opener(game: Game, settings: Settings) -> str | None:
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


def opened(game: Game, exact: bool = False) -> Game:
    """The game with the bot's opener known. An exact search takes nothing from the cache."""
    if exact or game._opener or isinstance(game.vocabulary, AnyString):
        return game

    def search() -> str:
        with screen.progress("Finding an opener, just this once") as progress:
            return propose(game, progress=progress)[0]

    return with_opener(game, search)


def share_summary(record: Record, settings: Settings) -> str:
    puzzle = number_of(record.day) if record.recipe.words == NYT else None
    return summary(record.turns, record.max_turns, record.hard, puzzle, settings.look.emoji)
