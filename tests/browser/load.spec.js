import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { RULESETS, expect, isDrawn, test } from "./app.js";

const BUDGET = 600_000;
const PACKED = readFileSync("tests/frozen-links.tsv", "utf8").match(/^#\/v1-\w+\/z\/\w+/m)[0];
const ADDRESSES = [...RULESETS.map((id) => `#/${id}`), "#/v1-8a42c/rommel?factor=15", "#/crossfire?rifles=3", "embed.html#/rommel?factor=30", `embed.html${PACKED}`];

test("at most 600 KB, gzipped, is loaded for the first chart", async ({ app, page, context }) => {
  // Stops the timer that fetches the rest, so that only what a chart waits for is counted.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (work, time, ...rest) => (time >= 1000 ? 0 : wait(work, time, ...rest));
  });
  const paths = new Set();
  context.on("request", (request) => paths.add(new URL(request.url()).pathname.replace("/some/path/", "") || "index.html"));
  for (const address of ADDRESSES) {
    paths.clear();
    await app.open(address);
    await isDrawn(page.locator("canvas").first());
    const bytes = [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0);
    expect(bytes, `${address}: ${[...paths]}`).toBeLessThanOrEqual(BUDGET);
    expect(bytes).toBeGreaterThan(BUDGET / 10);
  }
});
