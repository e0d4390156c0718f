"""The stems of a Hunspell dictionary that are words as they stand. Affixes are not expanded."""

import codecs
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordlebot._errors import WordlebotError, quote
from wordlebot._reporting import Warn
from wordlebot._wordfiles.languages import is_german
from wordlebot._wordfiles.text import EmptyFile, decode_text, read_bytes

_COUNT = re.compile(r"\s*\d+[^\S\n]*(?:[#\t].*)?\n")
# A stem, then perhaps its flags, then perhaps notes such as "po:noun".
_ENTRY = re.compile(r"^([^\s#/](?:[^\s/\\]++|\\.| (?!\w\w:))*+)(?:/(\S*))?", re.MULTILINE)
_ENCODINGS = re.compile(r"utf-?8|iso-?8859-\d+|koi8-[ru]|(?:cp|windows-)125\d|tis-?620")


@dataclass(frozen=True)
class AffixFile:
    """The lines of an .aff file, each cut at white space, by the keyword that opens it."""

    encoding: str
    lines: dict[str, list[list[str]]]

    def setting(self, *keywords: str) -> set[str]:
        return {line[0] for keyword in keywords for line in self.lines.get(keyword, []) if line}

    def flags(self, text: str) -> set[str]:
        """A stem's or an affix's flags, which may be given as the number of an alias."""
        aliases = self.lines.get("AF", [])  # the first only counts the others
        if text.isdecimal() and len(text) < 10 and 0 < int(text) < len(aliases):
            text = "".join(aliases[int(text)][:1])
        if "num" in self.setting("FLAG"):
            return set(text.split(","))
        return set(re.findall("..?", text) if "long" in self.setting("FLAG") else text)

    def converter(self, keyword: str) -> Callable[[str], str]:
        """What ICONV does to typed text, or OCONV to stored text. The longest match wins."""
        pairs = [line[:2] for line in self.lines.get(keyword, []) if len(line) > 1]
        table = {old: new for old, new in pairs if old != new}
        if not table:
            return str
        pattern = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))
        return lambda text: pattern.sub(lambda found: table[found[0]], text)


def is_dictionary(path: Path, text: str) -> bool:
    """A dictionary opens with a count of its entries."""
    return bool(_COUNT.match(text)) and (path.suffix.lower() == ".dic" or "/" in text)


def affixes_beside(path: Path) -> AffixFile | None:
    beside = [path.with_suffix(s) for s in (".aff", ".AFF") if path.suffix.lower() == ".dic"]
    if not (found := next(filter(Path.is_file, beside), None)):
        return None
    data = read_bytes(found).removeprefix(codecs.BOM_UTF8)
    encoding = _declared_encoding(found, data) or _undeclared_encoding(path)
    lines = defaultdict(list)
    with suppress(EmptyFile):
        # Some have comments, or single flags, in an older encoding than the one they declare.
        text = decode_text(data.decode(encoding, "replace").encode(), str(found))
        for keyword, *rest in filter(None, map(str.split, text.split("\n"))):
            lines[keyword].append(rest)
    return AffixFile(encoding, dict(lines))


def _declared_encoding(path: Path, data: bytes) -> str | None:
    if not (found := re.search(rb"(?:^|[\r\n])[ \t]*SET[ \t]+(\S+)", data)):
        return None
    declared = found[1].decode("latin-1")
    name = declared.lower().removeprefix("microsoft-").removesuffix("-2533")
    with suppress(LookupError):
        if _ENCODINGS.fullmatch(name):
            return codecs.lookup(name).name
    raise WordlebotError(f"{path}: SET {quote(declared)} is not an encoding that wordlebot reads")


def _undeclared_encoding(dictionary: Path) -> str:
    """Hunspell's default is Latin-1, but real Latin-1 is never valid UTF-8 by chance."""
    try:
        read_bytes(dictionary).decode()
    except UnicodeDecodeError:
        return "latin-1"
    return "utf-8"


def all_stems(text: str) -> list[str]:
    return [stem.strip() for stem, _ in _entries(text)]


def standing_words(text: str, affixes: AffixFile, warn: Warn) -> list[str]:
    """The stems that Hunspell accepts by themselves, as they are typed, and without names."""
    flags_of = cache(affixes.flags)
    entries = [(stem.strip(), flags_of(flags)) for stem, flags in _entries(text)]

    def marked(flags: set[str]) -> set[str]:
        return {stem for stem, own in entries if not flags.isdisjoint(own)} if flags else set()

    banning = affixes.setting("FORBIDDENWORD")
    if "FORBIDWARN" in affixes.lines:
        banning |= affixes.setting("WARN")
    forbidden, stands = marked(banning), _stands_alone(affixes)
    stems = [stem for stem, flags in entries if stem not in forbidden and stands(stem, flags)]
    names = _names(stems, marked(affixes.setting("ONLYINCOMPOUND")), affixes)
    words = _as_typed([stem for stem in stems if stem not in names], affixes)
    if len(words) < len(entries):
        unusable = len(entries) - len(stems)
        warn(f"left out {len(names):,} names, and {unusable:,} stems that are not words alone")
    return words


def _entries(text: str) -> list[tuple[str, str]]:
    count = _COUNT.match(text)
    return _ENTRY.findall(text, count.end() if count else 0)


def _stands_alone(affixes: AffixFile) -> Callable[[str, set[str]], bool]:
    """A stem that needs an affix may take an empty one, as most French nouns do."""
    in_compounds = affixes.setting("ONLYINCOMPOUND")
    needy = affixes.setting("NEEDAFFIX", "PSEUDOROOT")
    unfinished = needy | in_compounds | affixes.setting("CIRCUMFIX", "FORBIDDENWORD")
    conditions = defaultdict(list)
    for kind, anchored in ("PFX", "^{}"), ("SFX", "{}$"):
        rules = (line for line in affixes.lines.get(kind, []) if len(line) > 2)
        for flag, removed, affix, *condition in rules:
            added, _, further = affix.partition("/")
            if (added or "0") == removed and unfinished.isdisjoint(affixes.flags(further)):
                pattern = anchored.format(_pattern("".join(condition[:1])))
                conditions[flag].append(re.compile(pattern))

    def stands(stem: str, flags: set[str]) -> bool:
        if not in_compounds.isdisjoint(flags):
            return False
        return needy.isdisjoint(flags) or any(
            condition.search(stem) for flag in flags for condition in conditions[flag]
        )

    return stands


def _pattern(condition: str) -> str:
    """A condition knows only dots and [^sets], in which a hyphen is no range."""
    return "".join(
        f"[{negation}{re.escape(members)}]" if members else "." if one == "." else re.escape(one)
        for negation, members, one in re.findall(r"\[(\^?)([^\]]+)\]|(.)", condition)
    )


def _names(stems: list[str], compound_parts: set[str], affixes: AffixFile) -> set[str]:
    """Capitals mark names. German nouns have them too, but also end compounds in lower case."""
    capitalised = {stem for stem in stems if stem != stem.lower()}
    if all(map(str.isupper, stems)):
        return set()
    declared = any(language.startswith("de") for language in affixes.setting("LANG"))
    if not (declared or "CHECKSHARPS" in affixes.lines or is_german(stems)):
        return capitalised
    titled = set(filter(str.istitle, capitalised))
    nouns = {stem for stem in titled if stem.lower() in compound_parts}
    return capitalised - (nouns if 2 * len(nouns) > len(titled) else titled)


def _as_typed(stems: list[str], affixes: AffixFile) -> list[str]:
    """Without the stems that nobody can type, because ICONV would turn them into others."""
    ignored = dict.fromkeys(map(ord, "".join(affixes.setting("IGNORE"))))
    stored = "\n".join(stems).translate(ignored) if ignored else "\n".join(stems)
    shown = affixes.converter("OCONV")(stored)
    typed = affixes.converter("ICONV")(shown)
    forms = zip(stored.split("\n"), shown.split("\n"), typed.split("\n"), strict=True)
    return [word for stem, word, looked_up in forms if word and looked_up == stem]
