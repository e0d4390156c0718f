"""Rebuilds offensive-by-language-rot13.tsv: `python -m wordlebot.wordlists._offensive_by_language`.

It downloads two pinned packages from npm, and reads their data without running them.
"""

import codecs
import json
import re
import subprocess
import tarfile
import tempfile
import tomllib
from pathlib import Path

from wordlebot._vocabularies.languages import LANGUAGES

_PACKAGES = "cuss@2.2.0", "naughty-words@1.2.0"
_CUSS_FILES = {"en": ["index"], "es": ["es"], "fr": ["fr"], "it": ["it"], "pt": ["pt", "pt-pt"]}
_NAUGHTY_NAMES = {"nb": "no"}
_HERE = Path(__file__).parent


def download() -> dict[str, str]:
    """Return the text of each file in the packages, by its name."""
    files = dict[str, str]()
    with tempfile.TemporaryDirectory() as folder:
        npm = ["npm", "pack", "--silent", "--ignore-scripts", *_PACKAGES]
        subprocess.run(npm, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        for path in sorted(Path(folder).iterdir()):
            with tarfile.open(path) as archive:
                for member in archive:
                    if file := archive.extractfile(member):
                        files.setdefault(member.name.removeprefix("package/"), file.read().decode())
    return files


def list_words(code: str, files: dict[str, str]) -> set[str]:
    # cuss rates each word from 0 to 2. In English, a 1 is mostly harmless.
    ratings = "2" if code == "en" else "[12]"
    words = json.loads(files.get(f"{_NAUGHTY_NAMES.get(code, code)}.json", "[]"))
    for name in _CUSS_FILES.get(code, []):
        words += re.findall(rf"(?m)^ +'?(\w+)'?: {ratings}", files[f"{name}.js"])
    return {word.lower() for word in words if word.isalpha()}


if __name__ == "__main__":
    files, lines = download(), []
    labels = tomllib.loads((_HERE / "labels.toml").read_text("utf-8"))["languages"]
    for code in LANGUAGES:
        words = {codecs.encode(word, "rot13") for word in list_words(code, files)}
        words |= set(labels["missed"].get(code, "").split())
        words -= set(labels["innocent"].get(code, "").split())
        if words:
            lines.append(f"{code}\t{' '.join(sorted(words))}\n")
    (_HERE / "offensive-by-language-rot13.tsv").write_text("".join(lines), "utf-8", newline="\n")
