import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expect, serve, test } from "./app.js";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/** The packed site, on a server that knows nothing of wasm. `deploy` renames the version, as a new build does. */
async function host({ dropsHtml = false } = {}) {
  const files = unzipSync(readFileSync("target/hitcurve-site.zip"));
  const built = Object.keys(files).join().match(/v-\w+/)[0];
  let version = built;
  const server = await serve((request, response) => {
    if (dropsHtml && /^\/(index|embed)\.html$/.test(request.url)) {
      return response.writeHead(308, { location: request.url.replace(/(index)?\.html$/, "") }).end();
    }
    const path = request.url.slice(1).replace(/^embed$/, "embed.html") || "index.html";
    const file = path.startsWith("v-") && !path.startsWith(version) ? undefined : files[path.replace(version, built)];
    if (!file) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[path.split(".").pop()] ?? "application/octet-stream");
    response.end(/^\w+\.(html|js)$/.test(path) ? Buffer.from(file).toString().replaceAll(built, version) : file);
  });
  const assets = () => Object.keys(files).filter((path) => /^v-\w+\/./.test(path)).map((path) => server.url + path.replace(built, version));
  return { ...server, assets, deploy: (next) => (version = next) };
}

/** Waits until a service worker is in control, and has every file of the site's present version. */
const isKept = (page, site) => expect.poll(() => page.evaluate(async (assets) => {
  const kept = await Promise.all((await caches.keys()).map(async (key) => (await caches.open(key)).keys()));
  const urls = new Set(kept.flat().map((request) => request.url));
  return navigator.serviceWorker.controller && assets.filter((url) => !urls.has(url));
}, site.assets())).toEqual([]);

test.use({ serviceWorkers: "allow" });

test("after one visit it all works offline", async ({ app, page }) => {
  const site = await host();
  await app.open(`${site.url}#/rommel`);
  await isKept(page, site);
  site.close();
  await app.open(`${site.url}#/crossfire`);
  await app.answers("65/81");
  await app.openView("working");
  await app.click("Edit the rule");
  await expect(page.locator(".cm-editor")).toBeVisible();
  await app.open(`${site.url}#/rommel?remainder.open=true`);
  await expect(app.view("remainder")).toContainText("exactly the same odds");
  await app.open(site.url + readFileSync("tests/released-links.tsv", "utf8").match(/#\/v2-\w+\/battle\/\S+/)[0]);
  await expect(page.locator(".answer")).toContainText("%");
  await app.open(`${site.url}#/table`);
  await app.field("Or choose a file").setInputFiles("tests/tables/two-sheets.xlsx");
  await app.click("Rommel");
  await expect(app.field("The roll is across the top")).toBeChecked();
  await app.open(`${site.url}#/guide`);
  await expect(page.getByRole("link", { name: "Open in the workbench" }).first()).toBeVisible();
});

test("it works offline behind a host that redirects index.html", async ({ app, page }) => {
  const site = await host({ dropsHtml: true });
  await app.open(`${site.url}index.html#/rommel`);
  await isKept(page, site);
  site.close();
  for (const path of ["", "index.html", "embed", "embed.html"]) {
    await app.open(`${site.url}${path}#/rommel?factor=15`);
    await expect(page.locator("canvas").first()).toBeVisible();
  }
});

test("a new deployment takes over whole", async ({ app, page, context }) => {
  const site = await host();
  await app.open(`${site.url}#/rommel`);
  await isKept(page, site);
  // The old page goes on fetching parts of its own version while it is idle.
  await page.goto("about:blank");
  site.deploy("v-next");
  const versions = new Set();
  context.on("request", (request) => request.url().match(/(?<=\/)v-\w+(?=\/)/)?.forEach((version) => versions.add(version)));
  await app.open(`${site.url}#/rommel?factor=15`);
  await app.answers("5/2");
  expect([...versions]).toEqual(["v-next"]);
  await isKept(page, site);
  site.close();
  await app.open(`${site.url}#/rommel?factor=26`);
  await app.answers("13/3");
});

test("the manifest's icons and the Open Graph card are there", async ({ app, page, request }) => {
  await app.open("");
  const manifest = await (await request.get("manifest.webmanifest")).json();
  const card = await page.locator('meta[property="og:image"]').getAttribute("content");
  const width = async (path) => (await (await request.get(path)).body()).readUInt32BE(16);
  expect(await Promise.all([...manifest.icons.map((icon) => icon.src), card].map(width))).toEqual([192, 512, 1200]);
});
