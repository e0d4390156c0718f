"""Reads the words of a Hunspell spelling dictionary.

A dictionary lists stems, and rules that add prefixes and suffixes to them. Only the stems that are
complete words are read. The rules are not used to make more words, such as plurals.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import webencodings

from wordlebot._messages import Warn, WordlebotError, quote
from wordlebot._user_files.formats import check_size
from wordlebot._user_files.languages import is_german
from wordlebot._user_files.tables import MOST_LINES
from wordlebot._user_files.text import (
    check_byte_limit,
    decode,
    decode_text,
    normalize_text,
    read_bytes,
)

_ENTRY_COUNT = re.compile(r"\s*\d+[^\S\n]*(?:[#\t].*)?\n")
# This matches a line of a .dic file, such as "crane/MS po:noun". It captures the stem ("crane") and
# any flags ("MS"), and ignores the notes after them.
_ENTRY = re.compile(r"^([^\s#/](?:[^\s/\\]++|\\.| (?!\w\w:))*+)(?:/(\S*))?", re.MULTILINE)


@dataclass(frozen=True)
class AffixFile:
    """The lines of an .aff file, split at white space and grouped by their first keyword."""

    encoding: str  # the text encoding of both the .aff file and its .dic file
    lines: dict[str, list[list[str]]]

    def setting(self, *keywords: str) -> set[str]:
        """Return the values that the file gives to any of the keywords."""
        return {line[0] for keyword in keywords for line in self.lines.get(keyword, []) if line}

    def parse_flags(self, text: str) -> set[str]:
        """Split a string of Hunspell flags, such as the "MS" of "crane/MS", into single flags.

        The string may instead be a number that refers to an AF line of the .aff file, which then
        gives the flags.
        """
        aliases = self.lines.get("AF", [])  # the first AF line is only a count of the others
        if text.isdecimal() and len(text) < 10 and 0 < int(text) < len(aliases):
            text = "".join(aliases[int(text)][:1])
        if "num" in self.setting("FLAG"):
            return set(text.split(","))
        return set(re.findall("..?", text) if "long" in self.setting("FLAG") else text)

    def convert(self, keyword: str, text: str) -> str:
        """Apply one of the .aff file's tables of replacements to the text, longest match first.

        `keyword` is "ICONV" for the table that converts typed text to the dictionary's stored form,
        or "OCONV" for the table that converts the stored form for display.
        """
        pairs = [line[:2] for line in self.lines.get(keyword, []) if len(line) > 1]
        table = {old: new for old, new in pairs if old != new}
        if not table:
            return text
        pattern = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))
        return pattern.sub(lambda found: table[found[0]], text)


def read_affix_file(dictionary: Path) -> AffixFile | None:
    """Read the .aff file beside a .dic file, if there is one."""
    if dictionary.suffix.lower() != ".dic":
        return None
    beside = [dictionary.with_suffix(suffix) for suffix in (".aff", ".AFF")]
    if not (path := next(filter(Path.is_file, beside), None)):
        return None
    check_byte_limit(len(data := read_bytes(path)), str(path))
    encoding = _read_declared_encoding(path, data)
    # Bad bytes are replaced, since some files have comments in an older encoding than they declare.
    text = normalize_text(decode(data, encoding, "replace"), str(path))
    lines = defaultdict(list)
    for keyword, *rest in filter(None, map(str.split, text.split("\n"))):
        lines[keyword].append(rest)
    return AffixFile(encoding, dict(lines))


def _read_declared_encoding(path: Path, data: bytes) -> str:
    found = re.search(r"^[ \t]*SET[ \t]+(\S+)", decode(data, errors="replace"), re.MULTILINE)
    declared = found[1] if found else "utf-8"
    label = declared.lower().removeprefix("microsoft-").replace("tis620-2533", "tis-620")
    if not webencodings.lookup(label):
        raise WordlebotError(
            f"{path}: SET {quote(declared)} is not an encoding that wordlebot reads"
        )
    return label


def is_dictionary(path: Path, text: str) -> bool:
    """Tell whether a file looks like a Hunspell dictionary, whose first line counts its entries."""
    return bool(_ENTRY_COUNT.match(text)) and (path.suffix.lower() == ".dic" or "/" in text)


def parse_entries(text: str) -> list[tuple[str, str]]:
    """Return each stem of a dictionary, with its flags."""
    count = _ENTRY_COUNT.match(text)
    entries = _ENTRY.findall(text, count.end() if count else 0)
    return [(stem.strip(), flags) for stem, flags in entries]


def read_words(path: Path, affixes: AffixFile, warn: Warn) -> list[str]:
    """Return the words of a Hunspell dictionary, spelt as people type them.

    Proper names are left out, and so are stems that are not complete words by themselves.
    """
    text = normalize_text(decode_text(read_bytes(path), str(path), affixes.encoding), str(path))
    check_size(text, MOST_LINES)
    parse_flags = cache(affixes.parse_flags)
    entries = [(stem, parse_flags(flags)) for stem, flags in parse_entries(text)]

    def stems_with(flags: set[str]) -> set[str]:
        return {stem for stem, own in entries if not flags.isdisjoint(own)} if flags else set()

    forbidden = stems_with(affixes.setting("FORBIDDENWORD"))
    if "FORBIDWARN" in affixes.lines:
        forbidden |= stems_with(affixes.setting("WARN"))
    stands_alone = _make_standalone_test(affixes)
    stems = [stem for stem, flags in entries if stem not in forbidden and stands_alone(stem, flags)]
    names = _find_names(stems, stems_with(affixes.setting("ONLYINCOMPOUND")), affixes)
    words = _to_typed_forms([stem for stem in stems if stem not in names], affixes)
    if len(words) < len(entries):
        unusable = len(entries) - len(stems)
        warn(f"left out {len(names):,} names, and {unusable:,} stems that are not words alone")
    return words


def _make_standalone_test(affixes: AffixFile) -> Callable[[str, set[str]], bool]:
    """Return a test of whether a stem with certain flags is a word by itself."""
    in_compounds = affixes.setting("ONLYINCOMPOUND")
    needs_affix = affixes.setting("NEEDAFFIX", "PSEUDOROOT")
    unfinished = needs_affix | in_compounds | affixes.setting("CIRCUMFIX", "FORBIDDENWORD")
    # A stem that is flagged as needing a prefix or suffix is still a word by itself if one of its
    # affix rules changes nothing. Most French nouns are listed in this way. `conditions` maps each
    # flag to the regexes that say which stems such rules apply to.
    conditions = defaultdict(list)
    for kind, anchored in ("PFX", "^{}"), ("SFX", "{}$"):
        rules = (line for line in affixes.lines.get(kind, []) if len(line) > 2)
        for flag, removed, affix, *condition in rules:
            added, _, further = affix.partition("/")
            if (added or "0") == removed and unfinished.isdisjoint(affixes.parse_flags(further)):
                pattern = anchored.format(_condition_to_regex("".join(condition[:1])))
                conditions[flag].append(re.compile(pattern))

    def stands_alone(stem: str, flags: set[str]) -> bool:
        if not in_compounds.isdisjoint(flags):
            return False
        return needs_affix.isdisjoint(flags) or any(
            condition.search(stem) for flag in flags for condition in conditions[flag]
        )

    return stands_alone


def _condition_to_regex(condition: str) -> str:
    """Convert the condition of a Hunspell affix rule, such as "[^aeiou]y", to a regex.

    A condition may use "." and sets in brackets. A hyphen in a set is literal, and not a range.
    """
    return "".join(
        f"[{negation}{re.escape(members)}]" if members else "." if one == "." else re.escape(one)
        for negation, members, one in re.findall(r"\[(\^?)([^\]]+)\]|(.)", condition)
    )


def _find_names(stems: list[str], compound_parts: set[str], affixes: AffixFile) -> set[str]:
    """Return the capitalised stems that are proper names.

    German capitalises ordinary nouns too. A stem counts as an ordinary noun if its lower-case form
    is in `compound_parts`, the stems that the dictionary lists for building compound words.
    """
    capitalised = {stem for stem in stems if stem != stem.lower()}
    if all(map(str.isupper, stems)):
        return set()
    declared = any(language.startswith("de") for language in affixes.setting("LANG"))
    if not (declared or "CHECKSHARPS" in affixes.lines or is_german(stems)):
        return capitalised
    titled = set(filter(str.istitle, capitalised))
    nouns = {stem for stem in titled if stem.lower() in compound_parts}
    return capitalised - (nouns if 2 * len(nouns) > len(titled) else titled)


def _to_typed_forms(stems: list[str], affixes: AffixFile) -> list[str]:
    """Convert stems from the dictionary's stored form to the form that people type.

    A stem is dropped if Hunspell's input conversion (ICONV) would not turn the typed form back into
    that stem, since nobody could then type it.
    """
    ignored = dict.fromkeys(map(ord, "".join(affixes.setting("IGNORE"))))
    stored = "\n".join(stems).translate(ignored) if ignored else "\n".join(stems)
    shown = affixes.convert("OCONV", stored)
    typed = affixes.convert("ICONV", shown)
    forms = zip(stored.split("\n"), shown.split("\n"), typed.split("\n"), strict=True)
    return [word for stem, word, looked_up in forms if word and looked_up == stem]
