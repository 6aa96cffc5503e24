// @ts-check
// Drives the page in headless Chromium. Build `page/web.wasm` first.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const folder = fileURLToPath(new URL("../page", import.meta.url));
const onPath = (process.env.PATH ?? "").split(delimiter).map((bin) => join(bin, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "put `chromium` on PATH, or a browser's path in CHROMIUM");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** @type {(query?: Record<string, string>, missing?: string) => Promise<Page>} */
const open = async (query = {}, missing = "") => {
  const page = await browser.newPage({ viewport: { width: 320, height: 640 } });
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === missing ? { status: 404 } : { path: join(folder, pathname) });
  });
  await page.goto(`http://localhost/index.html?${new URLSearchParams(query)}`);
  await page.locator("#result", { hasNotText: "Loading…" }).waitFor();
  return page;
};

/** @type {(page: Page) => Promise<(string | null)[]>} */
const terrains = (page) => page.locator("svg g").evaluateAll((all) => all.map((hex) => hex.getAttribute("class")));

test("every table draws in each language, and fits a phone", async () => {
  const page = await open();
  const tables = await page.locator("[name=table] option").allTextContents();
  assert.ok(tables.includes("table.oracle") && tables.includes("table.shop"));
  for (const table of tables) {
    await page.selectOption("[name=table]", table);
    const results = new Set();
    for (const language of ["en", "fr"]) {
      await page.selectOption("[name=language]", language);
      results.add(await page.innerText("#result"));
      assert.equal(await page.locator("#result strong").count(), 0, `${table} failed`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), table);
    }
    assert.equal(results.size, 2, `${table} reads the same in both languages`);
  }
});

test("the island follows the seed, and not the table or the language", async () => {
  const page = await open();
  const island = await terrains(page);
  assert.equal(island.length, 11 * 9);
  await page.selectOption("[name=table]", "table.shop");
  await page.selectOption("[name=language]", "fr");
  assert.deepEqual(await terrains(page), island);
  assert.equal(await page.innerText("#key .water"), "mer");
  await page.click("button");
  assert.notDeepEqual(await terrains(page), island);
});

test("the address gives the same page again", async () => {
  const page = await open({ table: "table.hook", language: "fr" });
  const before = await page.innerText("#result");
  await page.fill("[name=seed]", "forêt & 🌲");
  await page.press("[name=seed]", "Enter");
  assert.notEqual(await page.innerText("#result"), before);
  const again = await open(Object.fromEntries(new URL(page.url()).searchParams));
  assert.equal(await again.innerHTML("main"), await page.innerHTML("main"));
});

test("markup in the address stays text, and an unknown choice gives the usual one", async () => {
  const markup = '"><img src=x>';
  const page = await open({ table: markup, language: markup, seed: markup });
  assert.equal(await page.inputValue("[name=seed]"), markup);
  assert.equal(await page.inputValue("[name=language]"), "en");
  assert.equal(await page.locator("img, #result strong").count(), 0);
});

test("a missing module is reported", async () => {
  const page = await open({}, "/web.wasm");
  assert.match(await page.innerText("#result"), /^web\.wasm did not load/);
});
