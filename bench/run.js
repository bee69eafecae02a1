// Runs the parts of the benchmark that are named, or all of them, against dist/ and target/probe/.
import { chromium } from "@playwright/test";
import { createServer } from "node:http";
import { chromiumPath } from "../scripts/browsers.js";
import { gzipped } from "../scripts/gzipped.js";
import { battles } from "./battles.js";
import { engine, large, refusals } from "./engine.js";
import { anywhere, forms } from "./forms.js";
import { lists } from "./lists.js";
import { load, page } from "./page.js";

const TYPES = new Map([["html", "text/html"], ["js", "text/javascript"], ["css", "text/css"], ["svg", "image/svg+xml"], ["wasm", "application/wasm"]]);

// It compresses, as real hosts do. Isolation gives timers their full precision.
const server = createServer((request, response) => {
  const path = (request.url ?? "/").replace(/\/$/, "/index.html").slice(1);
  const file = path.startsWith("probe/") ? `target/${path}` : `dist/${path}`;
  response.writeHead(200, {
    "content-type": TYPES.get(path.split(".").pop() ?? "") ?? "text/plain",
    "content-encoding": "gzip",
    "cache-control": "max-age=600",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  });
  response.end(gzipped(file));
}).listen(0, "127.0.0.1");

const browser = await chromium.launch({ executablePath: chromiumPath });
const site = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries({ engine, battles, forms, anywhere, lists, large, refusals, page, load })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n## ${name}\n`);
  await part(await browser.newContext({ baseURL: site, serviceWorkers: "block" }));
}
await browser.close();
server.close();
