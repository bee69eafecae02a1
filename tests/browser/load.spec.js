import { readFileSync, readdirSync } from "node:fs";
import { gzipped } from "../../scripts/gzipped.js";
import { RULESETS, expect, isDrawn, own, test } from "./app.js";

const PACKED = readFileSync("tests/frozen-links.tsv", "utf8").match(/^#\/v1-\w+\/z\/\w+/m)?.[0] ?? "";
const EXAMPLES = readdirSync("crates/rulesets/examples").map((name) => readFileSync(`crates/rulesets/examples/${name}`, "utf8"));
const MECHANICS = [
  ...EXAMPLES,
  "explode(3d6, 6)",
  "count(pair_off(3d6, 2d6), 1+)",
  'd{"Miss", "Miss", "Pin", "Kill"}',
  'param a = 2 in 1..4; param b = 1 in 1..3; let r = (a)d6; show "It" = {total: sum(r) + b, sixes: count(r, 6)}',
];

/** The most KB for any address of each kind. They only go down: new code goes in a part. The aim is 750. */
const BUDGETS = [
  { name: "the simplest pages", most: 723, addresses: ["#/dice-pool", "#/contest", "embed.html#/dice-pool"] },
  { name: "the built-in pages", most: 932, addresses: ["", ...RULESETS.map((id) => `#/${id}`)] },
  { name: "links to them", most: 890, addresses: ["#/v1-8a42c/rommel?factor=15", "#/crossfire?rifles=3", "#/rommel?same.open=true&matters.open=true&page.if1.factor=3", PACKED] },
  { name: "embeds", most: 881, addresses: [...RULESETS.map((id) => `embed.html#/${id}`), "embed.html#/rommel?factor=30", `embed.html${PACKED}`] },
  { name: "mechanics of a user's own", most: 883, addresses: [...MECHANICS.map(own), `${own("d100000 * 100000 + d100000 > 5000100000")}&page.estimate=true`] },
  { name: "embeds of those", most: 790, addresses: MECHANICS.map((source) => `embed.html${own(source)}`) },
];

const pathOf = (/** @type {import("@playwright/test").Request} */ request) => new URL(request.url()).pathname.replace("/some/path/", "") || "index.html";
const bytesOf = (/** @type {string[]} */ paths) => paths.reduce((sum, path) => sum + gzipped(`dist/${path}`).length, 0);

for (const { name, most, addresses } of BUDGETS) {
  test(`at most ${most} KB, gzipped, is loaded for ${name}, the editor aside`, async ({ app, page, context }) => {
    /** @type {Set<string>} */
    const paths = new Set();
    context.on("request", (request) => paths.add(pathOf(request)));
    for (const address of addresses) {
      // The last page may still be fetching, and that is not this one's load.
      await page.goto("about:blank");
      paths.clear();
      await app.open(address);
      await isDrawn(page.locator("canvas").first());
      const counted = [...paths].filter((path) => !path.endsWith("/editor.js"));
      const bytes = bytesOf(counted);
      expect(bytes, `${address}: ${counted}`).toBeLessThanOrEqual(most * 1000);
      expect(bytes).toBeGreaterThan(most * 100);
    }
  });
}

test("a plain rule of a user's own reaches its chart in 750 KB, and does not wait for the editor", async ({ page, context }) => {
  /** @type {Set<string>} */
  const paths = new Set();
  await context.route("**/*", (route) => {
    const path = pathOf(route.request());
    if (/\/(editor\.js|part\.editing\.wasm)$/.test(path)) return;
    paths.add(path);
    return route.continue();
  });
  await page.goto(own("count(6d6, 5+)"));
  await isDrawn(page.locator("canvas").first());
  expect(bytesOf([...paths]), `${[...paths]}`).toBeLessThanOrEqual(750_000);
  expect([...paths].some((path) => path.endsWith("/app_bg.wasm"))).toBe(true);
});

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
