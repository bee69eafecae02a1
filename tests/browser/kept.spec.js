import { expect, own, test } from "./app.js";

const records = (page) => page.locator(".shelf li");
const scrolled = (page) => expect.poll(() => page.evaluate(() => Math.round(scrollY)));

test("a save is updated, a double tap makes one, and a new name makes another", async ({ app, page }) => {
  await app.open("#/rommel?factor=15");
  await app.click("Save");
  await page.getByRole("button", { name: "Save to My games" }).dblclick();
  await app.open("#/saved");
  await expect(records(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Open" }).click();
  await app.set("Combat factor", "26");
  await app.answers("13/3");
  await page.reload();
  await app.click("Save");
  await app.click("Save to My games");
  await app.click("Undo", app.dialog);
  await expect(app.dialog).toContainText("The last version is back.");
  await app.click("Save to My games");
  await app.set("Name", "Gazala");
  await app.click("Save to My games");
  await app.open("#/saved");
  await expect(records(page).locator("a[href$='factor=26']")).toHaveCount(2);
  await expect(records(page)).toHaveCount(2);
});

test("a draft that is opened again is still one draft, under its latest title", async ({ app, page }) => {
  await app.open("#/new");
  for (const title of ["One", "Two", "Three"]) {
    await app.write(`title "${title}"\n4d8`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await app.open("#/saved");
    await expect(records(page)).toHaveCount(1);
    await expect(app.field("Name")).toHaveValue(title);
    await page.getByRole("link", { name: "Open" }).click();
  }
});

test("all of My games are downloaded and opened at once, and the browser is asked to keep them", async ({ app, page }) => {
  await page.addInitScript(() => Object.assign(navigator.storage ?? {}, { persist: async () => (window.wasAsked = true) }));
  for (const address of ["#/rommel?factor=15", own("4d8")]) {
    await app.open(address);
    await app.click("Save");
    await app.click("Save to My games");
  }
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await app.open("#/saved");
  await expect(page.locator(".lead")).toContainText("Safari clears them");
  const buffer = await app.download(() => app.click("Download all"));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await app.field("Open a file").setInputFiles("web/static/icon-192.png");
  await expect(page.getByRole("alert")).toContainText("cannot be read as text");
  await app.field("Open a file").setInputFiles({ name: "all.txt", mimeType: "text/plain", buffer });
  await expect(records(page)).toHaveCount(2);
  await page.getByRole("link", { name: "Open" }).last().click();
  await app.answers("5/2");
});

test("a downloaded file opens as the page that was saved", async ({ app, page }) => {
  await app.open("#/rommel?factor=15&page.numbers=count&curve.measure=median&same.open=true&same.against_rule=%23/viktory-ii&same.by=none");
  const before = await page.locator(".study").innerText();
  await app.click("Save");
  await app.set("Name", "Gazala");
  const buffer = await app.download(() => app.click("Download .dice file"));
  await app.open("#/saved");
  await app.field("Open a file").setInputFiles({ name: "gazala.dice", mimeType: "text/plain", buffer });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Gazala");
  await app.settles();
  expect(await page.locator(".study").innerText()).toBe(before.replace("\nReset the inputs", ""));
});

test("the grid and the text keep each other's edits, and a reset can be undone", async ({ app, page }) => {
  await app.open(own('table t = """\nRoll,Hits\n1-3,0\n4-6,2\n"""\nt[d6]'));
  await app.set("Row 1-3, column Hits", "10");
  await app.answers("6");
  await app.click("Reset the inputs");
  await app.answers("1");
  await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await app.answers("6");
  await app.editor.getByText("4-6,2").click();
  await page.keyboard.press("End");
  await page.keyboard.type("0");
  await app.answers("15");
});

test("Back and a reload keep the home page's roll and the pasted table", async ({ app, page }) => {
  await app.open("#/");
  await app.set("Type a roll, a question or a game", "4d8");
  await page.getByRole("link", { name: "Guide" }).click();
  await page.goBack();
  await app.answers("18");
  await page.reload();
  await expect(app.field("Type a roll, a question or a game")).toHaveValue("4d8");
  await app.open("#/table");
  await app.set("Your table", "Roll,1:1\n1-3,AR\n4-6,DR");
  await app.set("Put the results in order", true);
  await app.settles();
  await app.click("Chart this table");
  await expect(app.view("every")).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(app.field("Your table")).toHaveValue(/4-6,DR$/);
  await expect(app.field("Put the results in order")).toBeChecked();
});

test("Back and a reload keep the place in the Guide", async ({ app, page }) => {
  await app.open("#/guide");
  const example = page.getByRole("link", { name: "Open in the workbench" }).nth(6);
  await example.scrollIntoViewIfNeeded();
  await scrolled(page).toBeGreaterThan(500);
  const place = await page.evaluate(() => Math.round(scrollY));
  await example.click();
  await expect(app.editor).toBeVisible();
  await scrolled(page).toBe(0);
  await page.goBack();
  await scrolled(page).toBe(place);
  await page.reload();
  await scrolled(page).toBe(place);
});

test("Back closes a dialog", async ({ app, page }) => {
  await app.open("#/rommel");
  await app.set("Combat factor", "15");
  await app.answers("5/2");
  await app.share("Embed");
  await expect(app.dialog).toBeVisible();
  await page.goBack();
  await expect(app.dialog).toHaveCount(0);
});

test("an embed's cut link is still seen to be cut on the whole page", async ({ app, page }) => {
  await app.open("embed.html#/v1-8a42c/rommel?factor=1");
  await app.open(await page.getByRole("link", { name: "Open in Hitcurve" }).getAttribute("href"));
  await expect(page.getByRole("alert")).toContainText("cut short");
});
