import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { RULESETS, expect, isDrawn, own, test } from "./app.js";

/** This only guards against growth. The aim of 750 KB is missed, and docs/performance.md says by how much. */
const BUDGET = 1_100_000;
const PACKED = readFileSync("tests/frozen-links.tsv", "utf8").match(/^#\/v1-\w+\/z\/\w+/m)?.[0] ?? "";
const EXAMPLES = readdirSync("crates/rulesets/examples").map((name) => readFileSync(`crates/rulesets/examples/${name}`, "utf8"));
const MECHANICS = [
  ...EXAMPLES,
  "explode(3d6, 6)",
  "count(pair_off(3d6, 2d6), 1+)",
  'd{"Miss", "Miss", "Pin", "Kill"}',
  'param a = 2 in 1..4; param b = 1 in 1..3; let r = (a)d6; show "It" = {total: sum(r) + b, sixes: count(r, 6)}',
];

const ADDRESSES = {
  "the built-in pages": ["", ...RULESETS.map((id) => `#/${id}`)],
  "links to them": ["#/v1-8a42c/rommel?factor=15", "#/crossfire?rifles=3", "#/rommel?same.open=true&matters.open=true&page.if1.factor=3", PACKED],
  "embeds": [...RULESETS.map((id) => `embed.html#/${id}`), "embed.html#/rommel?factor=30", `embed.html${PACKED}`],
  "mechanics of a user's own": [...MECHANICS.map(own), `${own("d100000 * 100000 + d100000 > 5000100000")}&page.estimate=true`],
  "embeds of those": MECHANICS.map((source) => `embed.html${own(source)}`),
};

/** @type {Map<string, number>} */
const sizes = new Map();

/** @param {string} path */
function gzipped(path) {
  const size = sizes.get(path) ?? gzipSync(readFileSync(`dist/${path}`)).length;
  sizes.set(path, size);
  return size;
}

for (const [name, addresses] of Object.entries(ADDRESSES)) {
  test(`at most 1,100 KB, gzipped, is loaded for ${name}, the editor aside`, async ({ app, page, context }) => {
    /** @type {Set<string>} */
    const paths = new Set();
    context.on("request", (request) => paths.add(new URL(request.url()).pathname.replace("/some/path/", "") || "index.html"));
    for (const address of addresses) {
      // The last page may still be fetching, and that is not this one's load.
      await page.goto("about:blank");
      paths.clear();
      await app.open(address);
      await isDrawn(page.locator("canvas").first());
      const counted = [...paths].filter((path) => !path.endsWith("/editor.js"));
      const bytes = counted.reduce((sum, path) => sum + gzipped(path), 0);
      expect(bytes, `${address}: ${counted}`).toBeLessThanOrEqual(BUDGET);
      expect(bytes).toBeGreaterThan(BUDGET / 10);
    }
  });
}

test("the site has no way in for tests", async ({ app, page }) => {
  await app.open("#/rommel?remainder.open=true");
  expect(await page.evaluate("typeof wasm")).toBe("undefined");
  for (const worker of page.workers()) expect(await worker.evaluate("typeof wasm")).toBe("undefined");
  const modules = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith("_bg.wasm"));
  expect(modules).toHaveLength(4);
  for (const path of modules) {
    const names = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(`dist/${path}`))).map(({ name }) => name);
    expect(names).toContain("answer");
    expect(names).not.toContain("probe");
  }
});
