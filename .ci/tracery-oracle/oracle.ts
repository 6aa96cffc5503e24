// Usage: oracle.js GENERATOR FIXTURES [--record]
//
// A short grammar, FIXTURES/tracery/NAME.json, has every text that it can give in NAME.txt, as a JSON
// string a line; the Rust tests hold the import to that. A long one, FIXTURES/untidy/NAME.json, has too
// many texts to record, so its import is drawn here.

import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import tracery from "tracery-grammar";

const DRAWS = 20_000;

/** How far a text's count may be from what its chance says, in standard deviations. */
const TOLERANCE = 6;

/** One text, choosing by `script` and then always first, and the size of each choice. */
function expand(rules: object, script: number[]): [string, number[]] {
  const sizes: number[] = [];
  tracery.RuleSet.prototype.selectRule = function () {
    const turn = sizes.push(Math.max(this.defaultRules.length, 1)) - 1;
    return this.defaultRules[script[turn] ?? 0];
  };
  const grammar = tracery.createGrammar(rules);
  grammar.addModifiers(tracery.baseEngModifiers);
  const start = "origin" in rules ? "origin" : Object.keys(rules)[0];
  return [grammar.flatten(`#${start}#`), sizes];
}

/** Every text of the grammar at `path`, with its chance. */
function chances(path: string): Map<string, number> {
  const rules = JSON.parse(readFileSync(path, "utf8")) as object;
  const found = new Map<string, number>();
  const scripts: number[][] = [[]];
  for (let script = scripts.pop(); script; script = scripts.pop()) {
    const [text, sizes] = expand(rules, script);
    found.set(text, (found.get(text) ?? 0) + sizes.reduce((chance, size) => chance / size, 1));
    const before = [...script];
    for (const size of sizes.slice(script.length)) {
      for (let option = 1; option < size; option++) scripts.push([...before, option]);
      before.push(0);
    }
  }
  return found;
}

/** How often each text comes from the import of the grammar at `path`. */
function tally(generator: string, path: string): Map<string, number> {
  const run = (...words: string[]): string =>
    execFileSync(generator, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
  const folder = mkdtempSync(join(tmpdir(), "tracery-"));
  try {
    writeFileSync(join(folder, "t.yaml"), run("import", "tracery", path));
    const drawn = run("draw", "origin", folder, "--json", "--seed", "oracle", "--count", `${DRAWS}`);
    const counts = new Map<string, number>();
    for (const text of (JSON.parse(drawn) as { results: string[] }).results) {
      counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    return counts;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function checkDraws(generator: string, path: string): void {
  const [expected, counts] = [chances(path), tally(generator, path)];
  for (const text of counts.keys()) {
    ok(expected.has(text), `${path}: Tracery never gives ${JSON.stringify(text)}`);
  }
  for (const [text, chance] of expected) {
    const [count, mean] = [counts.get(text) ?? 0, chance * DRAWS];
    const isNear = Math.abs(count - mean) <= TOLERANCE * Math.sqrt(mean + 1);
    ok(isNear, `${path}: ${JSON.stringify(text)} came ${count} times, not about ${mean}`);
  }
  console.info(`ok: ${path}: ${counts.size} of its ${expected.size} texts came, and no other`);
}

function checkRecord(path: string, isRecording: boolean): void {
  const record = path.replace(/json$/, "txt");
  const lines = [...chances(path).keys()].sort().map((text) => JSON.stringify(text));
  if (isRecording) writeFileSync(record, lines.join("\n") + "\n");
  deepStrictEqual(readFileSync(record, "utf8").trimEnd().split(/\r?\n/), lines, `${record} is not what Tracery gives`);
}

function grammars(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  ok(names.length > 0, `${folder} has no grammar`);
  return names.map((name) => join(folder, name));
}

// The modifier `firstS` logs what it is given.
console.log = () => undefined;

const [generator, fixtures, flag] = process.argv.slice(2);
ok(generator && fixtures, "usage: oracle.js GENERATOR FIXTURES [--record]");
const short = grammars(join(fixtures, "tracery"));
for (const path of short) checkRecord(path, flag === "--record");
console.info(`ok: the texts of ${short.length} short grammars`);
for (const path of grammars(join(fixtures, "untidy"))) checkDraws(generator, path);
