"""Holds `generator schema` against a real validator, and against the compiler's own verdicts.

Every YAML document in the repository and its manual that the compiler finds well shaped must be
valid, and the badly shaped ones must not be. Takes the path of the `generator` binary.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match
from ruamel.yaml import YAML

ROOT = Path(__file__).resolve().parent.parent
SHAPES = ROOT / "generator-cli/tests/fixtures/shapes"

# Findings that a schema can always see too.
ALWAYS_SEEN = {"unknown-key", "empty-list", "no-body", "two-bodies", "filters-without-templates"}
# Findings about files and shapes that it sees only in some of their forms, or never.
SOMETIMES_SEEN = {
    "bad-encoding", "no-documents", "too-deep", "too-many-aliases", "bad-yaml", "tab-indentation",
    "duplicate-key", "unquoted-template", "unquoted-colon", "unquoted-comma", "empty-entry",
    "key-case", "missing-key", "wrong-type", "bad-value", "bad-name", "bad-weight", "bad-size",
    "bad-markov", "bad-credit",
}  # fmt: skip


def as_json(node: object) -> object:
    """A YAML node as an editor hands it to a validator: keys and dates are texts."""
    if isinstance(node, dict):
        return {str(key): as_json(value) for key, value in node.items()}
    if isinstance(node, list):
        return [as_json(item) for item in node]
    return node if node is None or isinstance(node, (bool, int, float)) else str(node)


def complaint(validator: Draft7Validator, source: bytes) -> str | None:
    for document in YAML(typ="safe", pure=True).load_all(source):
        if error := best_match(validator.iter_errors(as_json(document))):
            return f"{error.json_path}: {error.message[:200]}"
    return None


def finding_codes(generator: str, source: bytes) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "document.yaml")
        path.write_bytes(source)
        run = subprocess.run([generator, "check", "--json", path], capture_output=True, check=False)
    return {json.loads(line)["code"] for line in run.stdout.splitlines()}


def repository_documents() -> Iterator[tuple[str, bytes]]:
    listing = ["git", "ls-files", "-z", "*.yaml", "*.yml", "*.md"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1]:
        source = (ROOT / name).read_bytes()
        if not name.endswith(".md"):
            yield name, source
            continue
        for block in re.finditer(rb"^```yaml[^\n]*\n(.*?)^```", source, re.DOTALL | re.MULTILINE):
            line = source.count(b"\n", 0, block.start()) + 1
            yield f"{name}:{line}", block[1]


def cases(generator: str) -> Iterator[tuple[str, bytes, bool]]:
    """Each document's name, its source, and whether it must be valid."""
    for name, source in repository_documents():
        codes = finding_codes(generator, source)
        if not codes & SOMETIMES_SEEN:
            yield name, source, not codes & ALWAYS_SEEN
    for name, valid in [("accepted.txt", True), ("refused.txt", False)]:
        for number, line in enumerate((SHAPES / name).read_bytes().splitlines(), 1):
            yield f"{name}:{number}", line, valid


def undescribed(schema: object, path: str = "") -> Iterator[str]:
    """The keys of closed mappings for which an editor would have nothing to show."""
    if isinstance(schema, dict):
        if "additionalProperties" in schema:
            keys = schema.get("properties", {})
            yield from (f"{path}/{key}" for key in keys if "description" not in keys[key])
        for key, value in schema.items():
            yield from undescribed(value, f"{path}/{key}")
    elif isinstance(schema, list):
        for item in schema:
            yield from undescribed(item, path)


def main(generator: str) -> int:
    schema = json.loads(subprocess.check_output([generator, "schema"]))
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)
    faults = [f"{path} has no description" for path in undescribed(schema)]
    counts = {True: 0, False: 0}
    for name, source, valid in cases(generator):
        counts[valid] += 1
        found = complaint(validator, source)
        if valid != (found is None):
            faults.append(f"{name}: {found or 'badly shaped, but the schema accepts it'}")
    print(*faults, f"{counts[True]} well and {counts[False]} badly shaped documents", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
