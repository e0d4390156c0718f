"""The player's standing choices. Flags beat the environment, which beats config.toml."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordlebot._cli import screen
from wordlebot._cli.theme import BUILT_IN, Theme, read_theme
from wordlebot._errors import BadOption, WordlebotError, quote
from wordlebot._reporting import Warn
from wordlebot._store.bundled import NYT
from wordlebot._store.config import config_path, read_config
from wordlebot._store.recipes import anchored

DEFAULTS = {
    "words": "nyt",
    "hard": False,
    "familiar": True,  # for nyt; other lists are played with all their words
    "coach": False,
    "opener": "",
    "theme": "normal",
    "verbose": False,
    "limit": 20,
}

_WANTED = {str: "text", bool: "true or false", int: "a whole number, 0 or more"}
_BOOLEANS = dict.fromkeys(["1", "true", "yes", "on"], True)
_BOOLEANS |= dict.fromkeys(["0", "false", "no", "off"], False)


@dataclass(frozen=True)
class Settings:
    """The choices in force, and where each came from."""

    words: str
    hard: bool
    familiar: bool
    coach: bool
    opener: str
    theme: str
    verbose: bool
    limit: int
    themes: Mapping[str, Theme]
    sources: Mapping[str, str]  # of each setting: a flag, a variable, the file or "default"

    @property
    def look(self) -> Theme:
        return self.themes[self.theme]

    @property
    def emoji(self) -> dict[str, str]:
        """What each emoji means in a pasted clue. If themes disagree, the chosen one wins."""
        themes = [*self.themes.values(), *BUILT_IN.values(), self.look]
        return {emoji: colour for theme in themes for colour, emoji in theme.emoji.items()}

    def flagged(self, key: str) -> bool:
        return self.sources[key] == f"--{key}"


def load_settings(flags: Mapping[str, Any], warn: Warn = screen.warn) -> Settings:
    """A fault in the file is reported and passed over, so that it never blocks a game."""
    path = config_path()
    try:
        config = read_config()
    except WordlebotError as error:
        warn(str(error))
        config = {}
    themes = BUILT_IN | _own_themes(config.pop("themes", {}), lambda why: warn(f"{path}: {why}"))

    values, sources = dict[str, Any](DEFAULTS), dict.fromkeys(DEFAULTS, "default")
    for key, value in config.items():
        try:
            value = _checked(key, value, key, themes)
            values[key] = _located(value, path.parent) if key == "words" else value
            sources[key] = str(path)
        except BadOption as error:
            warn(f"{path}: {error}")

    for key in DEFAULTS:
        variable = f"WORDLEBOT_{key.upper()}"
        if flags.get(key) is not None:
            values[key], sources[key] = _checked(key, flags[key], f"--{key}", themes), f"--{key}"
        elif text := os.environ.get(variable):
            values[key], sources[key] = _checked(key, _typed(key, text), variable, themes), variable
    if sources["familiar"] == "default":
        values["familiar"] = values["words"].lower() == NYT
    return Settings(**values, themes=themes, sources=sources)


def _own_themes(tables: object, warn: Warn) -> dict[str, Theme]:
    if not isinstance(tables, dict):
        warn("themes must be tables, such as [themes.mine]")
        return {}
    themes = {}
    for name, table in tables.items():
        try:
            themes[name] = read_theme(table)
        except WordlebotError as error:
            warn(f"the theme {quote(name)} {error}")
    return themes


def _located(words: str, base: Path) -> str:
    source = anchored(words, base)
    if Path(source).is_absolute() and not (words and os.path.lexists(source)):
        raise BadOption(f"words is {quote(words)}, which is neither a file nor a vocabulary")
    return source


def _typed(key: str, text: str) -> object:
    if isinstance(DEFAULTS[key], bool):
        return _BOOLEANS.get(text.lower(), text)
    with suppress(ValueError):
        return int(text) if isinstance(DEFAULTS[key], int) else text
    return text


def _checked(key: str, value: Any, name: str, themes: Mapping[str, Theme]) -> Any:
    if key not in DEFAULTS:
        raise BadOption(f"unknown key {quote(key)}; the keys are {', '.join(DEFAULTS)} and themes")
    kind = type(DEFAULTS[key])
    if type(value) is not kind or (isinstance(value, int) and value < 0):
        raise BadOption(f"{name} must be {_WANTED[kind]}, not {quote(value)}")
    if key == "theme" and value not in themes:
        raise BadOption(f"{name} must be one of {', '.join(themes)}, not {quote(value)}")
    return value
