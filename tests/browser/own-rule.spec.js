// A rule of the user's own, with no code, on a phone.
import { expect, isDrawn, own, test } from "./app.js";

const PHONE = { width: 375, height: 740 };
test.use({ viewport: PHONE, hasTouch: true });

/** The user's figures in the answer. @param {import("@playwright/test").Page} page */
const answer = (page) => page.locator(".what-if");

test("a bucket of one's own over Rommel's table, in a link, an embed and a post", async ({ app, page }) => {
  await app.open("#/rommel");
  await app.click("Try my own rule");
  await app.set("Its name", "Club bucket");
  await app.set("Or fill in a form", "Bucket of dice");
  await app.set("Hit on", "3+");
  await app.click("Tie it to a number of the page");
  await app.set("For every", "4");
  // Three dice at factor 12, of which each hits 4 times in 6.
  await expect(answer(page)).toContainText("Club bucket2 hits on average, from 0 to 3. For “Table” it is 2, from 1 to 3.");
  await expect(app.field("Dice")).toHaveValue("3");
  await app.unfold("With the page");
  await app.set("Combat factor", "24");
  await expect(answer(page)).toContainText("4 hits on average, from 0 to 6.");
  await app.settles();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await app.open(page.url());
  await expect(answer(page)).toContainText("4 hits on average, from 0 to 6.");
  await expect(app.view("curve").locator("canvas")).toHaveAccessibleName(/Club bucket: 0 at 0 to 6.67 at 40/);
  const comparison = app.view("whatif");
  await expect(comparison.locator("canvas").first()).toHaveAccessibleName(/Table: 0 at 0 to 5.83 at 40\. Club bucket: 0 at 0 to 6.67 at 40/);
  await expect(comparison).toContainText(/tries to tell/);
  await expect(comparison.getByRole("heading", { name: "The gap" })).toBeVisible();

  const link = page.url();
  await app.share("Add to post", comparison);
  await page.getByRole("link", { name: "Open post (1)" }).click();
  await expect(page.locator(".part canvas").first()).toHaveAccessibleName(/Club bucket/);
  await app.open(link.replace("#", "embed.html#"));
  await expect(page.locator("canvas")).toHaveAccessibleName(/Club bucket/);
  await expect(page.locator(".notes")).toContainText("Club bucket — Bucket of dice. Dice: 1 for every 4 of “Combat factor”.");
});

test("plain words, with a question where they have two meanings", async ({ app, page }) => {
  await app.open("#/rommel");
  await app.click("Try my own rule");
  await app.set("Type it in plain words", "one die for every 3 tanks");
  await app.click("Add it");
  await expect(app.dialog).toContainText("Say which of the page's numbers the dice follow");
  await app.set("Type it in plain words", "one d8 for every 2 of the combat factor, hit on 5+");
  await app.click("Add it");
  await app.click("On each die");
  await expect(answer(page)).toContainText("My rule3 hits on average, from 0 to 6.");
  await app.click("Untie it");
  await expect(app.field("Dice")).toHaveValue("6");
  await app.click("Remove");
  await expect(answer(page)).toHaveCount(0);
});

test("something saved, under the name that it was saved by", async ({ app, page }) => {
  await app.open(own("count(9d6, 6)"));
  await app.click("Save");
  await app.click("Save to My games");
  await app.open("#/dice-pool");
  await app.click("Try my own rule");
  await app.field("Or pick something saved").selectOption({ index: 1 });
  await expect(answer(page)).toContainText("count(9d6, 6)1.5 (3/2) hits on average, from 0 to 9.");
  await app.set("Dice (d6)", "12");
  await expect(answer(page)).toContainText("2 hits on average, from 0 to 12.");
  await isDrawn(app.view("odds").locator("canvas"));
});

test("the text of its form can be edited, and its inputs stay", async ({ app, page }) => {
  await app.open("#/rommel?page.if1.page.rule=dice-pool&page.if1.dice=1%20for%20every%201%20of%20factor&page.if1.need=6");
  await page.getByRole("button", { name: "My rule", exact: true }).click();
  await app.click("Edit the rule");
  await expect(page.locator(".cm-content")).toContainText('title "Bucket of dice');
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("Home");
  await page.keyboard.type("# my note\n");
  await app.settles();
  await expect(answer(page)).toContainText("2 hits on average, from 0 to 12.");
});

test("a rule that was saved over one page goes to another, with the dice that it had", async ({ app, page }) => {
  await app.open("#/rommel?page.if1=Club&page.if1.page.rule=dice-pool&page.if1.dice=1%20for%20every%204%20of%20factor");
  await app.click("Save");
  await app.click("Save to My games");
  await app.open("#/chain-of-rolls");
  await app.click("Try my own rule");
  await app.field("Or pick something saved").selectOption({ index: 1 });
  await app.click("Club", app.dialog);
  await expect(answer(page)).toContainText("Club1 hit on average, from 0 to 3.");
});
