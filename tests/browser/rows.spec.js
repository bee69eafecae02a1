import { readFileSync } from "node:fs";
import { expect, isDrawn, own, test } from "./app.js";

test.use({ viewport: { width: 375, height: 740 } });

const line = (page, text) => page.locator(".rows .line", { hasText: text });
const opened = (page) => page.locator(".rows .opened");

test("a squad with two weapons, another loadout, and the link", async ({ app, page }) => {
  await app.open("#/warhammer-40k?target_models=1&wounds=12&save=7");
  await line(page, "Heavy cannon").click();
  await app.click("Remove", opened(page));
  await line(page, "Rifle").click();
  await app.set("Models with it", "3");
  await app.click("Add a weapon");
  await expect(line(page, "1 × Weapon")).toHaveAttribute("aria-expanded", "true");
  await app.set("Name", "Lance");
  await app.set("Strength", "8");
  await app.set("Damage", "D3");
  await expect(line(page, "Lance")).toHaveText("1 × Lance: A 1, 3+, S 8, AP 0, D D3");
  // Six shots wound a third of the time, and the lance 5 times in 9, for 2.
  await app.answers("28/9");

  await app.click("What if…");
  await app.set("Damage", "6");
  await expect(page.locator(".what-if")).toContainText("Lance: damage 6");
  await expect(page.locator('.what-if [data-exact="16/3"]').first()).toBeAttached();
  await app.settles();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await app.open(page.url());
  await expect(page.locator(".rows .line")).toHaveText([/3 × Rifle/, /1 × Lance/]);
  await expect(page.locator('.what-if [data-exact="16/3"]').first()).toBeAttached();
  await isDrawn(app.view("wounds").locator("canvas").first());
});

test("rows are pasted, mended, saved, and loaded on another visit", async ({ app, page }) => {
  await app.open("#/axis-and-allies");
  await app.click("Paste, save or load");
  await page.getByLabel("The rows as text").fill("Unit\tCount\nTank\t2\nBomber\tone");
  await expect(page.locator(".rows .message").getByText("Row 2, Count:")).toBeVisible();
  await line(page, "Bomber").click();
  await app.set("Count", "1");
  await app.click("Move up");
  await expect(page.locator(".rows").first().locator(".line")).toHaveText(["1 Bomber", "2 Tank"]);
  await app.set("Name of the list", "<b>Blitz</b>");
  await app.click("Save the list");

  await app.open("#/axis-and-allies");
  await page.getByRole("button", { name: "Paste, save or load" }).nth(1).click();
  await app.click("Load", page.locator(".saved-list", { hasText: "<b>Blitz</b>" }));
  await expect(page.locator(".rows").nth(1).locator(".line")).toHaveText(["1 Bomber", "2 Tank"]);
  await app.click("Undo", page.getByRole("status").filter({ hasText: "The list replaced your rows." }));
  await expect(page.locator(".rows").nth(1).locator(".line")).toHaveText(["7 Infantry", "1 Fighter"]);
});

test("a datasheet is used at once, and lines with no header wait until their columns are matched", async ({ app, page }) => {
  await app.open("#/warhammer-40k");
  await app.click("Paste, save or load");
  const [box, preview] = [page.getByLabel("The rows as text"), page.getByRole("region", { name: "How the paste was read" })];
  await box.fill('Ranged weapons\tRange\tA\tBS\tS\tAP\tD\nCarbine\t18"\t2\t3+\t5\t-1\t1');
  await expect(page.locator(".rows .line")).toHaveText(["1 × Carbine: A 2, 3+, S 5, AP −1, D 1"]);
  await expect(preview.getByLabel("BS: 3+").locator(":checked")).toHaveText("Skill (BS or WS)");

  const pasted = "Strike squad\nRifle 24 3 4+";
  await box.fill(pasted);
  await expect(preview).toContainText("Not used yet");
  await app.set("Name of the list", "Mine");
  await app.click("Save the list");
  await expect(page.locator(".saved-list")).toHaveCount(0);
  await app.click("Add a weapon");
  await expect(page.locator(".rows .line")).toHaveCount(2);
  await app.settles();
  await page.reload();
  await expect(box).toHaveValue(pasted);
  await expect(page.locator(".rows .line")).toHaveText([/Carbine/, /Weapon/]);
  await expect(preview.getByRole("button", { name: "Use these rows" })).toBeDisabled();
  for (const [at, label] of ["Name", "Leave it out", "Attacks for each", "Skill (BS or WS)"].entries()) {
    await preview.getByLabel(`Column ${at + 1}:`).selectOption({ label });
  }
  await app.click("Use these rows");
  await expect(page.locator(".rows .line")).toHaveText(["1 × Rifle: A 3, 4+, S 4, AP 0, D 1"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("on a phone, the chart under the answer says what it is of", async ({ app, page }) => {
  await app.open("#/crossfire?rolls=7d6");
  await expect(page.locator(".glance")).toContainText(/fire group|rolls/);
  await app.open("#/crossfire");
  await expect(page.locator(".glance")).toContainText("What does the fire group do?");
});

test("the reader of an embed can change its rows", async ({ app, page }) => {
  await app.open("embed.html#/how-lucky?embed.view=odds&embed.inputs=rolls");
  await line(page, "Charge").click();
  await app.set("Dice", "30");
  await expect(line(page, "Charge")).toContainText("against 20 expected");
});

test("a battle has quick figures, says so, and gives exact ones on request", async ({ app, page }) => {
  await app.open("#/axis-and-allies?page.numbers=fraction");
  await expect(page.getByText("Quick figures,")).toHaveCount(1);
  await expect(page.locator(".answer")).toContainText("69.2%");
  await expect(app.view("cost").locator("[data-exact]")).toHaveCount(0);
  await app.set("Exact fractions", true);
  await app.settles();
  await expect(page.getByText("Quick figures,")).toHaveCount(0);
  await expect(page.locator(".answer")).toContainText("69.2%");
});

test("a unit's weapons are edited inside it, follow its name, and are in the link", async ({ app, page }) => {
  await app.open(own(readFileSync("tests/cases/army.dice", "utf8")));
  await expect(page.locator(".rows .line")).toHaveText([/Guard/, /Orks/]);
  await expect(page.getByText("Open a row of “Units” to see and change its own.")).toBeVisible();
  await line(page, "Guard").click();
  await expect(opened(page).locator(".line")).toHaveText([/Lasgun/, /Plasma/]);
  await app.set("Name", "Veterans", opened(page));
  await app.click("Add a weapon");
  await app.set("Shots", "6", page.locator(".within"));
  // Eighteen shots, of which the Orks save one in six.
  await app.answers("15");
  await app.settles();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await app.open(page.url());
  await app.answers("15");
  await expect(app.field("Attacker")).toHaveValue("Veterans");
  await isDrawn(app.view("table").locator("canvas"));
});

test("beside the editor, an open row is shown whole", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await app.open(own(readFileSync("tests/cases/army.dice", "utf8")));
  await line(page, "Guard").click();
  await expect(opened(page).locator(".line").last()).toBeInViewport({ ratio: 1 });
});
