import { App, expect, isDrawn, serve, test } from "./app.js";

async function snippet(app, view, choose = async () => {}) {
  await app.share("Embed", app.view(view));
  await choose(app.dialog);
  const preview = new App(app.dialog.frameLocator("iframe"));
  await preview.settles();
  await expect(app.dialog.locator("iframe")).not.toHaveAttribute("height", "480");
  await app.page.waitForTimeout(500);
  return app.dialog.getByRole("textbox").inputValue();
}

async function blog(page, body) {
  const host = await serve((_, response) => response.setHeader("content-type", "text/html").end(`<!doctype html><link rel="icon" href="data:,"><body style="margin:0">${body}`));
  await page.goto(host.url);
  host.close();
}

function fits(frame) {
  const overflow = (main) => {
    const [link, { scrollWidth, scrollHeight }] = [main.querySelector(".open").getBoundingClientRect(), document.documentElement];
    return [Math.ceil(link.bottom) > innerHeight, scrollWidth > innerWidth, scrollHeight > innerHeight, main.scrollWidth > main.clientWidth];
  };
  return expect.poll(() => frame.locator("main").evaluate(overflow)).toEqual([false, false, false, false]);
}

for (const sandbox of ["", 'sandbox="allow-scripts allow-same-origin"']) {
  test(`an embed works on another origin ${sandbox ? "in a sandbox" : "as it is"}`, async ({ app, page }) => {
    await app.open("#/rommel?factor=15");
    const html = await snippet(app, "odds", async (dialog) => {
      await app.unfold("Inputs that the reader can move", dialog);
      await app.set("Combat factor", true, dialog);
      await dialog.getByLabel("Colours").selectOption("dark");
    });
    expect(html).toMatch(/^<iframe src="[^"]*embed\.html#[^"]*" title="[^"]+" loading="lazy"/);
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
    await blog(page, `${html.replace("<iframe", `<iframe ${sandbox}`)}<p style="height:2000px">`);
    const [frame, entries] = [page.frameLocator("iframe"), await page.evaluate(() => history.length)];
    await frame.getByRole("img", { name: /^Chart: .*Rommel/ }).click();
    await expect(frame.locator(".light")).toHaveCount(0);
    await isDrawn(frame.locator("canvas"));
    await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
    await new App(frame).set("Combat factor", "26");
    await expect(frame.getByRole("link", { name: "Open in Hitcurve" })).toHaveAttribute("href", /path\/#\/v1-\w+\/rommel\?factor=26$/);
    expect(await page.evaluate(() => [history.length, scrollY])).toEqual([entries, 0]);
    for (const width of [760, 375, 760, 280]) {
      await page.setViewportSize({ width, height: 900 });
      await fits(frame);
    }
  });
}

test("ten on a page load no wasm until one is touched, and none jumps", async ({ app, page }) => {
  await app.open("#/multiplied-melee");
  const chart = await snippet(app, "curve", (dialog) => app.set("Add a tiny script that fits the height", true, dialog));
  await app.click("Close");
  const table = await snippet(app, "split", (dialog) => dialog.getByLabel("Show").selectOption("table"));
  await page.setViewportSize({ width: 280, height: 8000 });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await blog(page, table + chart.repeat(9));
  const frame = (at) => page.frameLocator(`iframe >> nth=${at}`);
  await expect(frame(0).getByRole("table")).toBeVisible();
  for (let at = 1; at < 10; at++) await expect(frame(at).getByRole("img")).toHaveJSProperty("naturalWidth", 360);
  expect(requests.filter((address) => /wasm|app\.js|worker/.test(address))).toEqual([]);
  const heights = () => page.locator("iframe").evaluateAll((all) => all.map((element) => element.offsetHeight));
  await expect(page.locator("iframe").last()).toHaveAttribute("style", /height/);
  await page.waitForTimeout(300);
  const before = await heights();
  for (const at of [0, 1]) {
    await new App(frame(at)).click("Explore this");
    await expect(frame(at).locator(".light")).toHaveCount(0);
    await fits(frame(at));
  }
  await isDrawn(frame(1).locator("canvas"));
  expect(await heights()).toEqual(before);
});

test("a snippet of the first release still loads at once, and tells two like inputs apart", async ({ app, page }) => {
  await app.open("embed.html#/hit-wound-save?embed.inputs=hit|house_hit");
  await isDrawn(page.locator("canvas"));
  await expect(page.locator("legend")).toHaveText([/^Hits on \(.+\)$/, /^Hits on \(.+\)$/]);
  await app.open("embed.html#/rommel?embed.inputs=factor~still~damaged");
  await page.setViewportSize({ width: 500, height: 700 });
  await expect.poll(async () => (await page.locator("[type=range]").boundingBox()).width).toBeGreaterThan(200);
});

test("the optional script fits the height, and heeds only its own frames", async ({ app, page }) => {
  await app.open("#/rommel?summary.open=true");
  const html = await snippet(app, "summary", async (dialog) => {
    await app.set("Add a tiny script that fits the height", true, dialog);
    await app.set("Load it at once, and not when the reader touches it", true, dialog);
  });
  await blog(page, html.replace(/height="\d+"/, 'height="1500"'));
  const height = () => page.locator("iframe").evaluate((frame) => frame.offsetHeight);
  await expect.poll(height).toBeLessThan(500);
  await page.evaluate(() => new Promise((heard) => (addEventListener("message", heard), postMessage({ hitcurve: "height", height: 4000 }, "*"))));
  expect(await height()).toBeLessThan(500);
});

test("an embed asks before heavy work", async ({ app, page }) => {
  await app.open(`embed.html#/new?src=${encodeURIComponent("mean(highest(300d20, 150))")}`, "error");
  await app.click("Work it out");
  await app.settles();
  await isDrawn(page.locator("canvas"));
});
