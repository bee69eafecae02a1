// Halves the first load. It opens every built-in page in Chromium, notes which wasm functions run, and has
// Binaryen move all the others into rest.wasm. web/js/module.ts joins the two again.
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { chromiumPath, onPath } from "../scripts/browsers.js";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "multivalue", "sign-ext", "mutable-globals"];

export const canSplit = Boolean(chromiumPath && onPath("wasm-split"));

/** @param {string[]} options */
function wasmSplit(...options) {
  execFileSync("wasm-split", [...FEATURES.map((feature) => `--enable-${feature}`), ...options], { stdio: "inherit" });
}

/** Runs in the page or its worker, and gives the profile of all that has run there. */
function profile() {
  const { primary } = Reflect.get(globalThis, "wasm");
  const size = primary.__write_profile(0, 0);
  const start = primary.memory.grow(Math.ceil(size / 65536)) * 65536;
  primary.__write_profile(start, size);
  return Array.from(new Uint8Array(primary.memory.buffer, start, size));
}

/** @param {import("@playwright/test").Page} page @param {string[]} fragments */
async function visit(page, fragments) {
  for (const fragment of fragments) {
    await page.evaluate((fragment) => new Promise((done) => {
      addEventListener("hashchange", done, { once: true });
      location.hash = fragment;
    }), fragment);
    await page.waitForSelector("#app[data-state=ready]", { state: "attached" });
    await page.waitForTimeout(50);
  }
}

/** A ruleset as it opens, and with its first number raised, as in most links to it. @param {string} file */
function addresses(file) {
  const [, input, start, most] = readFileSync(`crates/rulesets/dice/${file}`, "utf8").match(/^param (\w+) .*= (\d+)%? in -?\d+%?\.\.(\d+)/m) ?? [];
  const page = `#/${file.replace(".dice", "")}`;
  return input ? [page, `${page}?${input}=${Math.min(Number(start) + 3, Number(most))}`] : [page];
}

/** @param {string} site A folder with the whole site. @returns {Promise<number[][]>} */
async function profiles(site) {
  const server = createServer(sirv(site, { dev: true })).listen(0, "127.0.0.1");
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const pages = readdirSync("crates/rulesets/dice").flatMap(addresses);
    const frozen = readFileSync("tests/frozen-links.tsv", "utf8").match(/^#\/v1-\S+/gm) ?? [];
    const links = frozen.filter((link) => !/\/(z\/|new)/.test(link));
    const embedded = ["#/rommel?embed.view=odds&embed.inputs=factor&embed.theme=dark", "#/rommel?embed.part=table"];
    const found = [];
    for (const [file, fragments] of Object.entries({ "": [...pages, ...links, "#/rulesets", "#/build", "#/"], "embed.html": [...pages, ...frozen, ...embedded] })) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      await page.goto(`http://127.0.0.1:${port}/${file}#/rommel?factor=9`);
      await page.waitForSelector("#app[data-state=ready]", { state: "attached" });
      // A clock that races makes every job report its progress, as it would on a slow phone.
      await page.workers()[0]?.evaluate((now) => void (Date.now = () => (now += 20)), Date.now());
      await visit(page, fragments);
      await page.setViewportSize({ width: 340, height: 600 });
      await page.emulateMedia({ colorScheme: "dark" });
      await visit(page, fragments);
      found.push(await page.evaluate(profile), ...(await Promise.all(page.workers().map((worker) => worker.evaluate(profile)))));
    }
    return found;
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * @param {string} assets The folder of app_bg.wasm, which is changed in place.
 * @param {(site: string, assets: string) => Promise<void>} finish Makes a site round a folder of assets.
 */
export async function split(assets, finish) {
  const [scratch, whole] = [mkdtempSync(join(tmpdir(), "hitcurve-")), join(assets, "app_bg.wasm")];
  const copy = join(scratch, "assets");
  cpSync(assets, copy, { recursive: true });
  wasmSplit("--instrument", whole, "-o", join(copy, "app_bg.wasm"));
  await finish(scratch, copy);
  const files = (await profiles(scratch)).map((bytes, index) => {
    writeFileSync(join(scratch, `${index}.profile`), Uint8Array.from(bytes));
    return join(scratch, `${index}.profile`);
  });
  wasmSplit("--merge-profiles", ...files, "-o", join(scratch, "all.profile"));
  wasmSplit(whole, `--profile=${join(scratch, "all.profile")}`, "--export-prefix=%", "-o1", whole, "-o2", join(assets, "rest.wasm"));
  rmSync(scratch, { recursive: true });
}
