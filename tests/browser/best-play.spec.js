import { expect, isDrawn, own, test } from "./app.js";

test.use({ viewport: { width: 375, height: 740 } });

test("the Axis & Allies form says when to retreat, and what that is worth", async ({ app, page }) => {
  const armies = { attacker: "Infantry,10\nArtillery,3\nTank,4\nFighter,2\nBomber,1", defender: "Infantry,14\nTank,2\nFighter,2" };
  await app.open(`#/axis-and-allies?${new URLSearchParams(armies)}`);
  await expect(app.view("advice")).toHaveCount(0);
  await app.set("The attacker retreats", "When it pays");
  await expect(page.locator(".answer")).toContainText("for a profit of 11.9");
  await expect(app.view("advice")).toContainText(/With best play, “Profit” averages 11\.9.*If you always fight on, it is [\d.]+, which is [\d.]+ less/);
  await isDrawn(app.view("advice").locator("canvas"));

  await app.open("#/axis-and-allies?retreat=When it pays");
  await expect(app.view("advice")).toContainText("Retreat with 1 attacker left");
  await app.click("Table", app.view("advice"));
  await expect(app.view("advice").locator("tbody tr").first()).toHaveText(/1\s*1\s*Retreat\s*1\.667/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("a rule of one's own gets advice, and a throw shows the choice", async ({ app }) => {
  await app.open(own('let roll = d6; choose { "Keep" => roll, "Reroll" => d6 }'));
  await expect(app.view("advice")).toContainText("Reroll when roll is 3 or less");
  await expect(await app.openView("roll")).toContainText(/You choose: (Keep|Reroll)/);
});
