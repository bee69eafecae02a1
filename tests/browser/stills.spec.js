import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { RULESETS, expect, isDrawn, test } from "./app.js";

/** Holds the wasm back until the function that it gives is called. */
async function holdTheWasm(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/app_bg.wasm", async (route) => held.then(() => route.continue()));
  return release;
}

const places = (within) =>
  within.locator("h1, .answer, .inputs, .chart, .card").evaluateAll((all) =>
    all.map((element) => element.getBoundingClientRect()).filter(({ top, height }) => height > 0 && top < innerHeight).map(({ left, top, width, height }) => [left, top, width, height].map(Math.round)),
  );

const values = (within) =>
  within.locator(".inputs :is(select, input):visible").evaluateAll((all) => all.map((field) => [field.id, field.type === "checkbox" ? field.checked : field.value]));

for (const width of [375, 1280]) {
  test(`every still page turns live with no jump and the same values, at ${width} pixels`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const id of RULESETS) {
      const release = await holdTheWasm(page);
      await page.goto(`${id}/`, { waitUntil: "domcontentloaded" });
      const still = page.locator("#still");
      await expect(still.locator(".chart svg:visible").first()).toBeVisible();
      const [before, shown, answer] = [await places(still), await values(still), await still.locator(".answer").innerText()];
      release();
      await expect(still).toHaveCount(0);
      expect.soft(await places(app.root), id).toEqual(before);
      expect.soft(await values(app.root), id).toEqual(shown);
      await expect(page.locator(".answer")).toHaveText(answer, { useInnerText: true });
      await page.unrouteAll();
    }
  });
}

test("what is done before the wasm arrives is kept", async ({ app, page }) => {
  const release = await holdTheWasm(page);
  await page.goto("dice-pool/", { waitUntil: "domcontentloaded" });
  const still = page.locator("#still");
  await app.set("Dice", "11", still);
  await app.click("More", still);
  await expect(app.field("Dice", still)).toHaveValue("12");
  await expect(still.getByText("Loading…")).toBeVisible();
  await app.set("Hit on", "3+", still);
  await app.set("Reroll, once", "Failures", still);
  await expect(still.locator(".answer")).toHaveCSS("opacity", "0.4");
  release();
  await expect(still).toHaveCount(0);
  await app.answers("32/3");
  await expect(page).toHaveURL(/\/some\/path\/#\/v1-\w+\/dice-pool\?dice=12/);
  await isDrawn(app.view("odds").locator("canvas"));
});

test("its links lead to the site's own address, and Back returns", async ({ app, page }) => {
  await app.open("rommel/");
  await expect(page.locator("#still")).toHaveCount(0);
  await page.getByRole("link", { name: "Rulesets" }).click();
  await expect(page).toHaveURL(/\/some\/path\/#\/rulesets$/);
  await page.goBack();
  await expect(page.locator("h1")).toContainText("Rommel");
  await page.goForward();
  await expect(page.locator("h1")).toHaveText("Rulesets");
  await app.open("rommel/#/dice-pool?dice=3");
  await app.answers("1");
  await expect(page).toHaveURL(/\/some\/path\/#\/dice-pool/);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });
  test("a page has its title, answer, chart and preview", async ({ page, request }) => {
    await page.goto("dice-pool/");
    await expect(page).toHaveTitle("Bucket of dice – Hitcurve");
    await expect(page.locator(".answer")).toHaveText("6 dice score 2 hits on average.");
    await expect(page.locator('meta[property="og:description"]')).toHaveAttribute("content", "6 dice score 2 hits on average.");
    await expect(page.locator(".card svg:visible")).toContainText("Chance");
    expect((await (await request.get("dice-pool/card.png")).body()).readUInt32BE(16)).toBe(1200);
    expect(await (await request.get("sitemap.xml")).text()).toMatch(/dice-pool\/<\/loc>/);
  });
});

test("each is at most 60 KB, gzipped, with its styles", () => {
  for (const id of RULESETS) {
    const html = readFileSync(`dist/${id}/index.html`, "utf8");
    const styles = readFileSync(`dist/${/v-\w+\/style\.css/.exec(html)[0]}`);
    expect(gzipSync(html).length + gzipSync(styles).length, id).toBeLessThan(60_000);
  }
});
