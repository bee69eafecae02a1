// What a page opens with on a wide screen.
import { RULESETS, expect, test } from "./app.js";

test.use({ viewport: { width: 1280, height: 800 } });

const isCutShort = (all) => all.filter((element) => element.checkVisibility() && element.scrollWidth > element.clientWidth + 1).map((element) => element.id || element.className);

test("a built-in opens under 2,000 pixels, with three charts at most, no sentence twice, and nothing that scrolls", async ({ app, page }) => {
  for (const id of RULESETS) {
    await app.open(`#/${id}`);
    expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), id).toBeLessThan(2000);
    expect.soft(await page.locator("canvas:visible").count(), id).toBeLessThanOrEqual(3);
    const texts = await page.locator(":is(.about, .verdict, .views) :is(p, h2):visible").allInnerTexts();
    const sentences = texts.flatMap((text) => text.split(/(?<=[.?]) (?=[A-Z“])/)).map((text) => text.replace(/\.$/, ""));
    expect.soft(sentences.filter((sentence, at) => sentences.indexOf(sentence) < at), id).toEqual([]);
    expect.soft(await page.locator(".inputs").evaluate((form) => form.scrollHeight - form.clientHeight), id).toBe(0);
    expect.soft(await page.locator(".inputs .scroller, table.rows input").evaluateAll(isCutShort), id).toEqual([]);
  }
});

test("a question opens its card, and the card goes back among the questions", async ({ app, page }) => {
  await app.open("#/battle");
  await app.click("How long does it last?");
  const card = page.locator(".view", { hasText: "How long does it last?" });
  await expect(card.locator("h2")).toBeFocused();
  await expect(card.locator("h2")).toContainText("rounds");
  await app.click("Put it away", card);
  await expect(page.getByRole("button", { name: "How long does it last?" })).toBeFocused();
});

test("rows are a table, whose changes are named as a player would", async ({ app, page }) => {
  await app.open("#/battle");
  const table = page.locator("table.rows").first();
  await app.click("What if…");
  await table.getByLabel("Count").first().fill("6");
  await expect(page.locator(".variants .if1")).toHaveText("6 Spearmen");
  await expect(page.locator(".what-if")).toContainText("57.4% → 89.", { useInnerText: true });
  await app.click("Original");
  await table.locator(".row-menu").first().click();
  for (const order of [["Archers", "Spearmen", "Knights"], ["Archers", "Knights", "Spearmen"]]) {
    await app.click("Move down");
    await expect.poll(() => table.getByLabel("Name").evaluateAll((all) => all.map((box) => box.value))).toEqual(order);
    await expect(page.getByRole("button", { name: "Move down" })).toBeFocused();
  }
});

test("a results table has all of its cells in sight", async ({ app, page }) => {
  await app.open("#/rommel");
  await app.unfold("Combat table");
  await expect(app.field("Row 12, column 6")).toBeVisible();
  expect(await page.locator(".grid").evaluate((grid) => [grid.scrollWidth - grid.clientWidth, grid.scrollHeight - grid.clientHeight])).toEqual([0, 0]);
});
