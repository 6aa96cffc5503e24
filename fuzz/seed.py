#!/usr/bin/env python3
"""Fills corpus/ with the project's own documents, and the templates and formulas in them."""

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


def main() -> None:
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
