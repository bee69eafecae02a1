// Work that takes more than a moment.
import { expect, isDrawn, own, test } from "./app.js";

const SWEEP = `param dice = 1 in 1..99
show "Sum" = sum(highest((dice + 200)d6, dice + 199)) * 0 + (dice)d6
view curve { plot: sweep, by: dice, from: 1, to: 32 }`;

test("a form that is too much work gives a marked estimate, and gives way to the next input", async ({ app, page }) => {
  const force = (target) => encodeURIComponent(`count,dice,target,hits${`\n100,3,${target},4`.repeat(4)}`);
  await page.goto(`#/battle?attacker=${force(6)}&defender=${force(6)}`);
  await expect(page.locator(".answer")).toContainText(/≈.*an estimate/, { timeout: 60_000 });
  await expect(page.locator(".notice.fault")).toHaveCount(0);
  await app.click("Reset the inputs");
  await app.settles();
  await expect(page.locator(".answer")).toContainText("57");
  await expect(page.locator(".answer")).not.toContainText("estimate");
});

test("a large view is shared with a second worker", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await page.goto(own(SWEEP));
  await expect(app.root).toHaveAttribute("data-state", "ready", { timeout: 60_000 });
  expect(page.workers()).toHaveLength(2);
  await isDrawn(app.view("curve").locator("canvas"));
  await app.click("Table", app.view("curve"));
  await app.click("Show all 32 rows");
  await expect(app.view("curve").locator("tbody tr").last()).toContainText("112");
});
