import { App, expect, own, test } from "./app.js";

const toast = (page) => page.locator(".toast", { has: page.getByRole("button") });
const lines = (page) => page.locator(".rows").first().locator(".line");

test("a double tap on a post's Remove loses nothing, whatever another tab does", async ({ app, page, context }) => {
  await app.open("#/post");
  for (const text of ["One", "Two", "Three"]) {
    await app.click("Add text at the end");
    await page.getByRole("textbox", { name: "Text" }).last().fill(text);
  }
  const texts = () => page.getByRole("textbox", { name: "Text" }).evaluateAll((all) => all.map((box) => box.value));
  await app.click("Remove");
  await app.click("Remove");
  const other = await context.newPage();
  await other.goto("#/dice-pool");
  await new App(other).share("Add to post");
  await expect(page.locator(".part .card")).toHaveCount(1);
  await app.click("Undo", toast(page));
  await app.click("Undo", toast(page));
  await expect.poll(texts).toEqual(["One", "Two", "Three"]);
  await app.click("Redo", toast(page));
  await expect.poll(texts).toEqual(["Two", "Three"]);
  await page.reload();
  await expect.poll(texts).toEqual(["Two", "Three"]);
  await expect(page.locator(".part .card")).toHaveCount(1);
});

test("rows, inputs and what-ifs come back in turn, by the button or by keys", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await app.open("#/battle");
  await app.set("The attacker retreats", "After some rounds");
  for (const left of [2, 1]) {
    await lines(page).first().click();
    await app.click("Remove", page.locator(".opened"));
    await expect(lines(page)).toHaveCount(left);
  }
  await app.click("What if…");
  await app.click("Remove", page.locator(".variants"));
  await app.click("OK", toast(page));
  await app.click("Undo", page.locator(".general"));
  await expect(page.locator(".variants .if1")).toHaveAttribute("aria-pressed", "true");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ControlOrMeta+z");
  await expect(lines(page)).toHaveText([/Spearmen/, /Archers/, /Knights/]);
  await expect(app.field("The attacker retreats")).toHaveValue("Never");
  await expect(page).toHaveURL(/\/battle$/);
});

test("a saved list that is written over or deleted comes back, and My games shows it", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await app.open("#/axis-and-allies?attacker=unit,count%0ABomber,3");
  await app.click("Paste, save or load");
  await app.set("Name of the list", "Raid");
  await app.click("Save the list");
  await page.getByLabel("The rows as text").fill("unit,count\nTank,9");
  await expect(lines(page)).toHaveText(["9 Tank"]);
  await app.click("Save the list");
  await app.click("Delete", page.locator(".saved-list"));
  await app.click("Undo", toast(page));
  await app.click("Undo", toast(page));
  await app.open("#/saved");
  const list = page.locator(".shelved").getByRole("listitem");
  await expect(list.getByRole("textbox", { name: "Name" })).toHaveValue("Raid");
  await list.getByRole("link", { name: "Open", exact: true }).click();
  await expect(lines(page)).toHaveText(["3 Bomber"]);
});

test("a chip on the home page gives way again to the roll, whose lines are kept", async ({ app, page }) => {
  await app.open("");
  const roll = "let a = d6\na + a";
  await app.set("Type a roll, a question or a game", roll);
  await app.answers("7");
  for (const chip of ["4d6kh3", "2d6 vs d12"]) {
    await app.click(chip);
    await app.click("Undo", toast(page));
    await expect(app.field("Type a roll, a question or a game")).toHaveValue(roll);
    await app.answers("7");
  }
});

test("an example keeps the editor open, and gives way again to the rule", async ({ app, page }) => {
  await app.open(own("3d8 + 1"));
  await app.click("Save");
  await app.click("Save to My games");
  await page.keyboard.press("Escape");
  await page.getByLabel("Start from an example").selectOption({ index: 2 });
  await expect(app.editor).not.toHaveText("3d8 + 1");
  await app.click("Save");
  await app.click("Save to My games");
  await expect(app.dialog).toContainText("Saved. You will find it");
  await page.keyboard.press("Escape");
  await app.click("Undo", toast(page));
  await expect(app.editor).toHaveText("3d8 + 1");
  await app.answers("29/2");
});

test("a discarded paste comes back, even after its form has been away", async ({ app, page }) => {
  await app.open("#/battle");
  await app.click("Paste, save or load");
  await page.getByLabel("The rows as text").fill("Spearmen 4");
  await app.click("Discard");
  await app.click("Edit the rule");
  await page.getByLabel("Start from an example").selectOption({ index: 2 });
  await expect(page.locator(".rows")).toHaveCount(0);
  const undo = toast(page).getByRole("button", { name: "Undo" });
  const place = await undo.boundingBox();
  await undo.click();
  await expect(page.locator(".rows")).toHaveCount(2);
  expect(await undo.boundingBox()).toMatchObject({ x: place.x });
  await undo.click();
  await expect(page.getByLabel("The rows as text")).toHaveValue("Spearmen 4");
});

test("a table that is charted has a draft, and a file gives way again to what was typed", async ({ app, page }) => {
  await app.open("#/table");
  const table = "d6,Hits\n1-3,0\n4-6,7";
  await app.set("Your table", table);
  await page.getByLabel("Or choose a file").setInputFiles("tests/tables/odds.csv");
  await app.click("Undo", toast(page));
  await expect(app.field("Your table")).toHaveValue(table);
  await app.settles();
  await app.click("Chart this table");
  await app.answers("7/2");
  await app.open("#/saved");
  await page.getByRole("link", { name: "Open", exact: true }).click();
  await app.answers("7/2");
});

test("the same file of mechanics can be opened twice", async ({ app, page }) => {
  await app.open("#/rommel");
  await app.click("Save");
  await app.click("Save to My games");
  await app.open("#/saved");
  const file = { name: "all.txt", mimeType: "text/plain", buffer: await app.download(() => app.click("Download all")) };
  for (let turn = 0; turn < 2; turn++) {
    await app.click("Delete");
    await page.getByLabel("Open a file").setInputFiles(file);
    await expect(page.locator(".shelf li")).toHaveCount(1);
    // A browser tells of a choice only if the box holds another.
    await expect(page.getByLabel("Open a file")).toHaveValue("");
  }
});
