// A rule that is built from steps, with no code, on a phone.
import { expect, isDrawn, test } from "./app.js";

const PHONE = { width: 375, height: 740 };
test.use({ viewport: PHONE, hasTouch: true });

/** @param {import("./app.js").App} app @param {Record<string, string>} fields */
async function addStep(app, fields) {
  const count = await app.page.locator(".rows > li").count();
  await app.click("Add a step");
  await expect(app.page.locator(".rows > li")).toHaveCount(count + 1);
  for (const [label, value] of Object.entries(fields)) {
    await app.set(label, value);
    await app.settles();
  }
}

test("“Fire and morale” from nothing, and its flow diagram from a link", async ({ app, page }) => {
  await app.open("#/sequence");
  await app.set("Start from", "Nothing");
  await expect(page.locator(".answer")).toHaveText("There are no steps yet. Press “Add a step”.");
  await addStep(app, { Roll: "2D6+1", "Ending if it fails": "No fire" });
  await addStep(app, { "Kind of step": "Save", "Each die needs": "4+" });
  await addStep(app, { "Kind of step": "Handful of dice", "Each die needs": "5+" });
  await app.click("Move up");
  await addStep(app, { "Kind of step": "Check on a count", "Needs at least": "2", "Ending if it fails": "Stands" });
  await addStep(app, { "If it succeeds": "End", "Ending if it succeeds": "Stands", "Ending if it fails": "Routs" });
  await expect(page.locator(".rows .line")).toHaveText([
    "Roll 2D6+1, needing 7 or more. If it fails, end with “No fire”.",
    "Roll 6 dice, hitting on 5+.",
    "Roll 1 die for each hit from the step before, saving on 4+.",
    "Count the hits from the step before, needing 2 or more. If it fails, end with “Stands”.",
    "Roll 2D6, needing 7 or more. If it succeeds, end with “Stands”. If it fails, end with “Routs”.",
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await app.open(page.url());
  const flow = app.view("flow");
  await expect(flow.getByRole("heading")).toHaveText("The endings are “Stands” 64.3%, “No fire” 27.8% and “Routs” 7.92%");
  await isDrawn(flow.locator("canvas"));
  expect(String(await app.download(() => app.share("SVG", flow)))).toMatch(/27\.8%[^]*2\. Roll 6 dice, hitting on 5\+\.[^]*Routs \(7\.92% in all\)/);
  await app.click("Table", flow);
  await expect(flow.locator('[data-exact="5/18"]').first()).toBeVisible();
  await app.open("embed.html#/sequence?embed.view=flow");
  await isDrawn(page.locator("canvas"));
  await expect(page.getByRole("heading")).toContainText("“Routs” 7.92%");
});

test("a circle with no way out, and a step that is never reached, are told", async ({ app, page }) => {
  await app.open("#/sequence");
  await page.locator(".rows .line").nth(2).tap();
  await app.set("Then", "Go to step 2");
  await expect(page.locator(".notice.fault")).toContainText("From step 2 the rule can go round in a circle with no way out.");
  await app.set("Then", "Go to step 5");
  await expect(page.locator(".notice").first()).toContainText("Step 4 is never reached, since no other step leads to it.");
});

test("the steps as text, which an edit makes the rule", async ({ app, page }) => {
  await app.open("#/sequence");
  await app.click("Edit the rule");
  await expect(page.locator(".cm-content")).toContainText('"1. Order" => if 2d6 + 1 >= 7 then {step: "2. Fire"} else {step: "No fire"},');
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("# Mine");
  await expect(page.locator(".rows")).toHaveCount(0);
  await expect(page.locator(".cm-content")).toContainText("# Mine");
  await expect(app.view("flow").getByRole("heading")).toContainText("“Routs” 7.92%");
  // The typing, and then its first key, which put the text in place of the form.
  await app.click("Undo");
  await app.click("Undo");
  await expect(page.locator(".rows > li")).toHaveCount(5);
});

test("a fight turn by turn, on the page, in a picture and in an embed", async ({ app, page }) => {
  await app.open("#/sequence");
  await app.set("Start from", "A firefight, turn after turn");
  await app.settles();
  const turns = await app.openView("turns");
  await expect(turns.locator("canvas").first()).toHaveAccessibleName(/We have left: 8 at 0 to .* They have left: 7 at 0 to/);
  await expect(turns.locator("canvas").last()).toHaveAccessibleName(/Chance that it is over/);
  expect(String(await app.download(() => app.share("SVG", turns)))).toMatch(/The chance that it is over is[^]*They have left/);
  await app.open("embed.html#/risk?embed.view=turns");
  await expect(page.locator("canvas")).toHaveCount(2);
  await isDrawn(page.locator("canvas").last());
});
