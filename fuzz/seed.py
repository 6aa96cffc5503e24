#!/usr/bin/env python3
"""Fills corpus/ with the project's own documents, the templates and formulas in them, and seeds/."""

import hashlib
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
LONGEST = 4096

YAML_BLOCK = re.compile(r"^```yaml[^\n]*\n(.*?)^```", re.MULTILINE | re.DOTALL)
RAW_STRING = re.compile(r'r#"(.*?(?:lists|generators|rolls):.*?)"#', re.DOTALL)
TEMPLATE = re.compile(r"\{[{%].*[%}]\}")
FORMULA = re.compile(r"""(?:["'`]|: )([^"'`\n{}:]*\b\d*d(?:\d|%|F|\()[^"'`\n{}]*)""")
# The names that fuzz_targets/template.yaml has.
OWN_NAMES = {r"\b(pick|deal|drops)\('[^']*'": r"\1('a'", r"generate\('[^']*'": "generate('r'"}
# The importers of a file's ending or a block's language, numbered as in fuzz_targets/import/main.rs.
IMPORTERS = {"json": [0], "txt": [1], "text": [1, 2], "csv": [2], "tsv": [2], "md": [3], "markdown": [3]}
PARTIAL_AND_ROLL = 0b1100
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
RUST_STRING = re.compile(r'r#+"(.*?)"#|"((?:[^"\\]|\\.)*)"', re.DOTALL)


def tracked(*patterns: str) -> Iterator[str]:
    """The text of each file under version control that matches."""
    listed = subprocess.check_output(["git", "ls-files", "-z", *patterns], cwd=FUZZ.parent, text=True)
    for name in filter(None, listed.split("\0")):
        yield (FUZZ.parent / name).read_text(encoding="utf-8", errors="replace")


def add(target: str, seed: bytes) -> None:
    if len(seed) <= LONGEST:
        folder = FUZZ / "corpus" / target
        folder.mkdir(parents=True, exist_ok=True)
        (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


def add_import(importers: list[int], file: str) -> None:
    for importer in importers:
        for flags in (0, PARTIAL_AND_ROLL):
            add("import", bytes([importer | flags]) + file.encode()[: LONGEST - 1])


def add_imports() -> None:
    for ending, importers in IMPORTERS.items():
        for file in tracked(f"generator-cli/tests/fixtures/*.{ending}"):
            add_import(importers, file)
    for page in tracked("docs/from-*.md"):
        for language, block in BLOCK.findall(page):
            add_import(IMPORTERS.get(language, []), block)
    for importer, name in enumerate(["tracery", "perchance", "sheets", "markdown"]):
        for tests in tracked(f"generator-cli/tests/cli/{name}.rs"):
            for raw, escaped in RUST_STRING.findall(tests):
                file = raw or escaped.replace("\\n", "\n").replace("\\t", "\t").replace('\\"', '"')
                if raw or "\n" in file:
                    add_import([importer], file)


def main() -> None:
    add_imports()
    for save in (FUZZ / "seeds/save.txt").read_bytes().splitlines():
        add("save", save)
    for mod in (FUZZ / "seeds/mods.yaml").read_bytes().split(b"---\n"):
        # Its length chooses the language.
        add("mods", mod)
        add("mods", mod + b"\n")

    files = list(tracked("*.yaml"))
    pages = list(tracked("*.md", "tests/tests/*.rs"))
    blocks = [block for page in pages for block in YAML_BLOCK.findall(page) + RAW_STRING.findall(page)]
    for document in files + blocks:
        add("document", document.encode())
    add("document", min(files, key=len).encode("utf-16"))

    for text in files + pages:
        for template in TEMPLATE.findall(text):
            for name, own_name in OWN_NAMES.items():
                template = re.sub(name, own_name, template)
            add("template", template.encode())
            add("proof", template.encode())
        for formula in FORMULA.findall(text):
            add("dice", formula.encode())


if __name__ == "__main__":
    main()
