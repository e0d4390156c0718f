"""Describes a vocabulary by its options, and loads it."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType

from wordlebot._daily.word_chances import History
from wordlebot._game.letters import Spelling, tiles
from wordlebot._game.variants import ANY, Variant
from wordlebot._game.vocabulary import LENGTHS, MAX_WORDS, TURNS, USUAL_LENGTH, Vocabulary
from wordlebot._messages import BadOption, Progress, Warn, WordlebotError, ignore, pluralize, quote
from wordlebot._vocabularies import bundled, languages, named
from wordlebot.anystring._vocabulary import ANY_STRING

HistoryBefore = Callable[[int], History]  # maps a puzzle's number to the known earlier answers


@dataclass(frozen=True)
class VocabularySpec:
    """A description of which vocabulary to load. Most fields match a command-line option."""

    words: str = bundled.NYT  # a name or a path
    guesses: str | None = None
    length: int | None = None
    turns: int | None = None
    fold_accents: bool = False
    keep_letters: str = ""
    history: bool = True
    word_column: str | None = None
    weight_column: str | None = None
    # True to use the spelling rules of wordlebot 1.0, for games that were saved by that release.
    first_edition: bool = False
    # The hash that identifies the stored copy of a saved game's word list, or "" if there is no
    # copy.
    kept_list: str = ""
    # The guesses and answers of a saved game, set only while that game is being opened. They let
    # the game open even if wordlebot can no longer read its word file.
    known_words: tuple[str, ...] | None = None

    @property
    def is_nyt(self) -> bool:
        return self.words.lower() == bundled.NYT

    @property
    def is_any(self) -> bool:
        return self.words.lower() == ANY

    @property
    def is_bundled(self) -> bool:
        return self.words.lower() in (bundled.NYT, bundled.CLASSIC)

    @property
    def language(self) -> languages.Language | None:
        """The language that `words` names, unless the user has a list or a file of that name."""
        return _find_language(self.words)

    @property
    def needs_keeping(self) -> bool:
        """True if the words come from a source that may change, and no copy of them is kept yet."""
        return not self.kept_list and bool(self.guesses or not (self.is_bundled or self.is_any))

    @property
    def name(self) -> str:
        """The name of the list, as the screen shows it."""
        if not (language := self.language):
            return Path(self.words).name
        return f"{language.name}, {self.length} letters" if self.length else language.name

    def with_english_for_other_lengths(self) -> "VocabularySpec":
        """Switch from the NYT's list to the general English list if the word length is not five."""
        is_other_length = self.is_nyt and self.length not in (None, USUAL_LENGTH)
        return replace(self, words=languages.ENGLISH.key) if is_other_length else self

    def with_full_paths(self) -> "VocabularySpec":
        """Replace relative paths by absolute ones, so that the spec works from any folder."""
        guesses = self.guesses and name_or_full_path(self.guesses)
        return replace(self, words=name_or_full_path(self.words), guesses=guesses)

    def with_copy_of(self, vocabulary: Vocabulary) -> "VocabularySpec":
        """Store a copy of the vocabulary, and return a spec that will always load that copy."""
        if not self.needs_keeping:
            return self
        from wordlebot._vocabularies.kept_lists import keep_list  # imported late: seldom needed

        # A bundled list's weights can change from day to day, so store only its words.
        if self.is_bundled:
            vocabulary = replace(vocabulary, weights={}, keeps_to_familiar=False)
        return replace(self, kept_list=keep_list(vocabulary))

    def find_spelling(self) -> Spelling:
        """Return the list's spelling rules, or the default rules if the list cannot be loaded."""
        if language := self.language:
            return language.spelling
        with suppress(WordlebotError):
            if not (self.is_bundled or self.is_any):
                return (self._load_copy(ignore) or self.find_list(Spelling(), ignore)).spelling
        return Spelling()

    def load(
        self,
        variant: Variant,
        puzzle: int,
        history: HistoryBefore,
        warn: Warn,
        progress: Progress = ignore,
    ) -> Vocabulary:
        """Load the vocabulary for a kind of game, such as Quordle, as of puzzle number `puzzle`."""
        self._check(variant)
        keep = Spelling().read(self.keep_letters)
        spelling = Spelling(self.fold_accents or bool(keep), keep, first_edition=self.first_edition)
        if self.is_any:
            return self._set_turns(self._adapt(ANY_STRING, spelling), variant)
        copy = self._load_copy(warn)
        if copy and not self.is_bundled:
            vocabulary = copy
        elif self.is_nyt and variant.board_count > 1:
            vocabulary = self._adapt(bundled.nyt_for_boards(variant.refused_words()), spelling)
        elif self.is_nyt and self.history:
            vocabulary = self._adapt(bundled.nyt_for_puzzle(puzzle, history(puzzle)), spelling)
        else:
            vocabulary = self.find_list(spelling, warn, progress)
        if not vocabulary.weights:
            raise WordlebotError(f"every word in {self.words} has a weight of 0")
        if len(vocabulary.weights) < variant.board_count:
            answers = pluralize(len(vocabulary.weights), "answer")
            raise BadOption(
                f"{vocabulary.name} has {answers}, too few for {variant.board_count} boards"
            )
        if self.guesses:
            more = copy or find_second_list(self.guesses, vocabulary, warn, self.known_words)
            vocabulary = _add_guesses(vocabulary, more)
        if vocabulary.familiar is None or (self.guesses and self.is_bundled):
            # This is imported late, since it is seldom needed.
            from wordlebot._vocabularies.offence import label_own_list

            vocabulary = label_own_list(vocabulary)
        return self._set_turns(vocabulary, variant)

    def find_list(self, spelling: Spelling, warn: Warn, progress: Progress = ignore) -> Vocabulary:
        """Load the word list that `self.words` names.

        The name is tried first as a bundled or user-added list, then as a file, and then as a
        language.
        """
        if self.is_bundled:
            return self._adapt(bundled.vocabulary(self.words.lower()), spelling)
        if self.is_any:
            raise BadOption("any is not a list of words")
        if added := named.load(self.words):
            return self._adapt(added, spelling)
        if language := self.language:
            self._refuse_columns(language.name)
            length = self.length or USUAL_LENGTH
            # This is imported late, since it is seldom needed.
            from wordlebot._vocabularies.language_lists import load_language

            is_saved = self.known_words is not None
            return load_language(language, length, spelling, progress, for_old_game=is_saved)
        path = Path(name_or_full_path(self.words) if self.words.startswith("~") else self.words)
        if not self.words or (path.name == self.words and not os.path.lexists(path)):
            raise BadOption(
                f"{quote(self.words)} is neither a file nor a vocabulary "
                f"({', '.join(named.all_names())}), nor a language that wordlebot words list "
                "shows. Other lists come from a word file: wordlebot words add NAME FILE"
            )
        # These are imported late, since most games read no file.
        from wordlebot._user_files.tables import ColumnChoice
        from wordlebot._user_files.word_lists import read_vocabulary, salvage_vocabulary

        columns = ColumnChoice(self.word_column, self.weight_column)
        try:
            return read_vocabulary(path, self.length, spelling, warn, columns)
        except WordlebotError:
            if not (self.known_words and self.length):
                raise
            return salvage_vocabulary(path, self.length, spelling, self.known_words, warn)

    def _load_copy(self, warn: Warn) -> Vocabulary | None:
        if not self.kept_list:
            return None
        # This is imported late, since it is seldom needed.
        from wordlebot._vocabularies.kept_lists import load_kept_list

        try:
            return load_kept_list(self.kept_list, replace(self, length=None).name)
        except WordlebotError as error:
            warn(f"{error}; I use the list as it is now")
            return None

    def _check(self, variant: Variant) -> None:
        for name, value, allowed in ("length", self.length, LENGTHS), ("turns", self.turns, TURNS):
            if value is not None and value not in allowed:
                raise BadOption(f"--{name} must be from {allowed[0]} to {allowed[-1]}, not {value}")
        given = {f"--{name.replace('_', '-')}": value for name, value in vars(self).items()}
        given["--words any"] = self.is_any
        given["--no-history"] = not self.history
        given["--boards"] = variant.board_count > 1
        variant.check_options(given)
        if self.turns and self.turns < variant.board_count:
            raise BadOption(
                f"{variant.board_count} boards cannot be solved in --turns {self.turns}"
            )

    def _adapt(self, vocabulary: Vocabulary, spelling: Spelling) -> Vocabulary:
        """Apply the options meant for word files to a list that is already loaded.

        Accents are dropped if `spelling` asks for that. Asking for a different word length, or for
        a column, raises `BadOption`.
        """
        name = vocabulary.name
        length = vocabulary.length
        if self.length not in (None, length):
            raise BadOption(f"{name} has words of {length} letters, not {self.length}")
        self._refuse_columns(name)
        return _fold_accents(vocabulary, spelling.keep) if spelling.fold_accents else vocabulary

    def _refuse_columns(self, name: str) -> None:
        if self.word_column or self.weight_column:
            raise BadOption(f"{name} is not a file, so it has no columns to choose from")

    def _set_turns(self, vocabulary: Vocabulary, variant: Variant) -> Vocabulary:
        usual = variant.usual_turns(vocabulary.max_turns)
        turns = self.turns or usual
        edition = vocabulary.edition if variant.suits_bundled_opener(turns, usual) else ""
        return replace(vocabulary, max_turns=turns, edition=edition)


def find_second_list(
    source: str, first: Vocabulary, warn: Warn, known_words: tuple[str, ...] | None = None
) -> Vocabulary:
    """Load the list that `source` names, using the word length and the spelling of `first`."""
    return VocabularySpec(source, length=first.length, known_words=known_words).find_list(
        first.spelling, warn
    )


def name_or_full_path(source: str, base: Path = Path()) -> str:
    """Return the form in which a source of words is stored in settings and saved games.

    That is a list's name, a language's key such as "language:es", or a file's absolute path.
    """
    if source.lower() in named.all_names():
        return source.lower()
    if language := _find_language(source, base):
        return language.key
    return str((base / os.path.expanduser(source)).absolute())  # noqa: PTH111 (Path's own raises)


def _find_language(source: str, base: Path = Path()) -> languages.Language | None:
    if source.lower() in named.BUILT_IN or not (language := languages.find_language(source)):
        return None
    is_own = source.lower() in named.all_names() or os.path.isfile(base / source)  # noqa: PTH113
    return None if is_own and not source.startswith(languages.PREFIX) else language


def _add_guesses(vocabulary: Vocabulary, more: Vocabulary) -> Vocabulary:
    guesses = tuple(dict.fromkeys(vocabulary.guesses + more.guesses))
    if len(guesses) > MAX_WORDS:
        raise WordlebotError(f"the two lists are over the limit of {MAX_WORDS:,} words")
    if guesses == vocabulary.guesses:
        return vocabulary
    return replace(vocabulary, guesses=guesses, edition="")


def _fold_accents(vocabulary: Vocabulary, keep: str) -> Vocabulary:
    """Return the vocabulary with its accents dropped, except from the letters in `keep`.

    If several words become the same word, that word gets the highest of their weights.
    """
    spelling = replace(
        vocabulary.spelling, fold_accents=True, keep=keep or vocabulary.spelling.keep
    )
    folded = {word: spelling.read(word) for word in vocabulary.guesses}
    # Dropping accents also turns œ into oe, which makes a word too long. Leave such words out.
    folded = {word: new for word, new in folded.items() if len(tiles(new)) == vocabulary.length}
    weights: dict[str, float] = {}
    for word, weight in vocabulary.weights.items():
        if word in folded:
            weights[folded[word]] = max(weight, weights.get(folded[word], 0))
    guesses = tuple(dict.fromkeys(folded.values()))
    return replace(
        vocabulary, weights=MappingProxyType(weights), guesses=guesses, spelling=spelling
    )
