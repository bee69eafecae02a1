import { expect, isDrawn, own, test } from "./app.js";

test("a comparison, with this rule or with a pasted link", async ({ app }) => {
  await app.open("#/rommel");
  const view = await app.openView("same");
  await expect(view.locator('.notes [data-exact="23/41"]')).toBeVisible();
  await isDrawn(view.locator(".section canvas"));
  await app.click("Adjust this view", view);
  await app.set("In this rule", `https://example.org/${own("param factor = 0 in 0..40; show \"Nothing\" = 0 * factor")}`, view);
  await expect(view.locator("h2")).toContainText(/“Table” averages .* than “Nothing”/);
});

test("a match is found, and added with one click", async ({ app, page }) => {
  await app.open("#/rommel");
  const view = await app.openView("simpler");
  await expect(view.locator(".section").first()).toContainText("clamp((factor + d20 - 9) div 6, 0, 6)");
  await isDrawn(view.locator(".section canvas").first());
  await app.click("Add this rule to the page");
  await expect(app.view("match1").locator('.notes [data-exact="517/2460"]')).toBeVisible();
  await expect(app.view("match1").locator("h2")).toBeInViewport();
  await expect(app.view("match1").locator(".notes")).toContainText("Match 1: Roll");
  await app.open(page.url());
  await expect(app.view("match1")).toContainText("Match 1");
});

test("a table is made, and added for editing", async ({ app }) => {
  await app.open("#/rommel");
  await expect(await app.openView("remainder")).toContainText("exactly the same odds");
  await app.click("Add it to the rule, to edit and compare");
  await isDrawn(app.view("made_table").locator("canvas"));
  await app.click("Table", app.view("made_table"));
  await expect(app.view("made_table")).toContainText("Remainder die as a d6 table");
});

test("a smoothed table is accepted and undone", async ({ app }) => {
  await app.open("#/rommel?factor=35");
  await expect((await app.openView("smooth")).locator("td", { hasText: "(was" }).first()).toBeVisible();
  await app.click("Use the smoothed table");
  await app.answers("35/6");
  await app.settles();
  await app.click("Undo: back to the table as written");
  await app.answers("5");
});

test("all four tools can be embedded", async ({ app, page }) => {
  for (const [view, text] of Object.entries({ same: "0.561 hits apart", simpler: "0.210 hits away", remainder: "Roll of d6", smooth: "follows factor / 6" })) {
    await app.open(`embed.html#/rommel?embed.view=${view}`);
    await expect(page.locator("main")).toContainText(text);
  }
});
