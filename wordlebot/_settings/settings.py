"""The player's settings. Flags override the environment, which overrides config.toml."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from wordlebot._game.clues import ClueSymbols
from wordlebot._messages import BadOption, Warn, WordlebotError, quote
from wordlebot._settings.themes import BUILT_IN, Theme, read_theme
from wordlebot._storage import folder
from wordlebot._vocabularies.bundled import NYT
from wordlebot._vocabularies.spec import name_or_full_path

# The version of config.toml's format. People edit that file, so an upgrade must never rewrite it.
_CONFIG_VERSION = 1
_WANTED = {str: "text", bool: "true or false", int: "a whole number, 0 or more"}
_BOOLEANS = dict.fromkeys(["1", "true", "yes", "on"], True)
_BOOLEANS |= dict.fromkeys(["0", "false", "no", "off"], False)


@dataclass(frozen=True)
class Settings:
    """The settings in force.

    Each field with a default can be set in config.toml or by an environment variable such as
    WORDLEBOT_HARD. All but `screenshots` can also be set by a command-line flag.
    """

    themes: Mapping[str, Theme]
    sources: Mapping[str, str]  # where each setting came from: a flag, a variable or the file

    words: str = NYT
    hard: bool = False
    # Whether the bot proposes only words that people know. Unless the user sets it, `load_settings`
    # turns it on for the NYT's list and off for other lists.
    familiar: bool = True
    coach: bool = False
    opener: str = ""
    theme: str = "normal"
    plain: bool = False
    verbose: bool = False
    limit: int = 20
    screenshots: str = ""  # the folder to which the player's phone copies its screenshots

    @property
    def active_theme(self) -> Theme:
        return self.themes[self.theme]._replace(in_words=self.plain)

    @cached_property
    def emoji(self) -> ClueSymbols:
        """The tile colour that each emoji stands for. If themes disagree, the active one wins."""
        themes = [*self.themes.values(), *BUILT_IN.values(), self.active_theme]
        return {emoji: colour for theme in themes for colour, emoji in theme.emoji.items()}

    @property
    def screenshots_folder(self) -> Path | None:
        """The folder of screenshots, if one is set.

        A relative path in config.toml is taken as relative to the folder that holds config.toml.
        """
        if not self.screenshots:
            return None
        is_in_file = self.sources["screenshots"] == str(config_path())
        start = config_path().parent if is_in_file else Path.cwd()
        return start / os.path.expanduser(self.screenshots)  # noqa: PTH111 (Path's own raises)

    def is_from_flag(self, key: str) -> bool:
        return self.sources[key] == f"--{key}"

    def with_theme_of_game(self, played_in: str) -> "Settings":
        """Return the settings with the theme that a saved game was played in.

        The settings are unchanged if that theme no longer exists, or if the user has chosen a theme
        with --theme or WORDLEBOT_THEME.
        """
        is_asked_for = self.sources["theme"] in ("--theme", "WORDLEBOT_THEME")
        if is_asked_for or played_in not in self.themes:
            return self
        return replace(self, theme=played_in)

    def override_unless_flagged(self, values: Mapping[str, Any]) -> "Settings":
        """Replace some settings, except those that were given as flags."""
        return replace(self, **{k: v for k, v in values.items() if not self.is_from_flag(k)})


DEFAULTS = {field.name: field.default for field in fields(Settings) if field.default is not MISSING}


def config_path() -> Path:
    return folder("config") / "config.toml"


def load_settings(flags: Mapping[str, Any], warn: Warn) -> Settings:
    """Gather the settings from the flags, the environment and config.toml.

    A mistake in config.toml only causes a warning, so that it never stops a game.
    """
    path = config_path()
    try:
        config = read_config(path)
    except WordlebotError as error:
        warn(str(error))
        config = {}
    themes = BUILT_IN | _read_themes(config.pop("themes", {}), lambda why: warn(f"{path}: {why}"))

    values = dict[str, Any](DEFAULTS)
    sources = dict.fromkeys(DEFAULTS, "default")
    for key, value in config.items():
        try:
            _check_value(key, value, key, themes)
            values[key] = _locate_words(value, path.parent) if key == "words" else value
            sources[key] = str(path)
        except BadOption as error:
            warn(f"{path}: {error}")

    for key in DEFAULTS:
        variable = f"WORDLEBOT_{key.upper()}"
        if flags.get(key) is not None:
            values[key] = flags[key]
            sources[key] = f"--{key}"
        elif text := os.environ.get(variable):
            values[key], sources[key] = _parse_text(key, text), variable
        _check_value(key, values[key], sources[key], themes)
    if sources["familiar"] == "default":
        values["familiar"] = values["words"].lower() == NYT
    if os.environ.get("TERM") == "dumb":  # such a terminal cannot redraw
        values["plain"], sources["plain"] = True, "TERM"
    return Settings(themes, sources, **values)


def read_config(path: Path) -> dict[str, Any]:
    if not os.path.exists(path):  # noqa: PTH110 (Path's own raises in a closed folder)
        return {}
    # These are imported late, since most players have no such file.
    import tomllib

    from wordlebot._user_files.text import read_text

    text = read_text(path, allow_empty=True)
    try:
        content = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise WordlebotError(f"{path} is not valid TOML: {error}") from error
    if (version := content.pop("version", _CONFIG_VERSION)) != _CONFIG_VERSION:
        raise WordlebotError(
            f"{path} has version {version!r}, but this wordlebot reads {_CONFIG_VERSION}"
        )
    return content


def _read_themes(tables: object, warn: Warn) -> dict[str, Theme]:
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


def _locate_words(words: str, config_folder: Path) -> str:
    source = name_or_full_path(words, config_folder)
    if Path(source).is_absolute() and not (words and os.path.lexists(source)):
        raise BadOption(f"words is {quote(words)}, which is neither a file nor a vocabulary")
    return source


def _parse_text(key: str, text: str) -> object:
    """Convert text to the type of the setting `key`, or return it unchanged if that fails."""
    if isinstance(DEFAULTS[key], bool):
        return _BOOLEANS.get(text.lower(), text)
    with suppress(ValueError):
        return int(text) if isinstance(DEFAULTS[key], int) else text
    return text


def read_value(key: str, text: str, themes: Mapping[str, Theme]) -> object:
    """Turn typed text into the value of a setting, and check it."""
    check_key(key)
    _check_value(key, value := _parse_text(key, text), key, themes)
    return value


def check_key(key: str) -> None:
    if key == "themes":
        raise BadOption(f"themes are tables: edit them in {config_path()}")
    if key not in DEFAULTS:
        raise BadOption(f"unknown key {quote(key)}; the keys are {', '.join(DEFAULTS)} and themes")


def _check_value(key: str, value: Any, source: str, themes: Mapping[str, Theme]) -> None:
    check_key(key)
    kind = type(DEFAULTS[key])
    if type(value) is not kind or (isinstance(value, int) and value < 0):
        raise BadOption(f"{source} must be {_WANTED[kind]}, not {quote(value)}")
    if key == "theme" and value not in themes:
        raise BadOption(f"{source} must be one of {', '.join(themes)}, not {quote(value)}")
