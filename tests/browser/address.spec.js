import { expect, test, textOf } from "./app.js";

test("Back from a reloaded page to a built-in's own address shows that page", async ({ app, page }) => {
  await app.open("rommel/");
  await expect(page.locator("#still")).toHaveCount(0);
  await app.set("Combat factor", "15");
  await expect(page).toHaveURL(/factor=15/);
  await page.reload();
  await app.answers("5/2");
  await page.goBack();
  await expect(page).toHaveURL(/rommel\/$/);
  await app.answers("2");
  await page.goForward();
  await app.answers("5/2");
});

test("the app writes nothing to the history as it starts, which could cancel a change of address", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const method of ["pushState", "replaceState"]) history[method] = () => console.error(`${method} was called`);
  });
  for (const address of ["", "#/rommel?factor=15", "rommel/"]) await app.open(address);
  await expect(page.locator("#still")).toHaveCount(0);
});

test("an address that the page has yet to hear of is not put back", async ({ app, page }) => {
  await app.open("#/new?src=d6");
  await expect(page.locator(".cm-content")).toBeVisible();
  await app.editor.click();
  await page.evaluate(() => {
    location.hash = "#/dice-pool?dice=3";
    const paste = new InputEvent("beforeinput", { inputType: "insertText", data: "\n2d6", cancelable: true, bubbles: true });
    document.querySelector(".cm-content").dispatchEvent(paste);
  });
  await app.answers("1");
  await expect(page).toHaveURL(/dice-pool\?dice=3/);
});

test("a reload keeps the what-if on the form", async ({ app, page }) => {
  await app.open("#/dice-pool");
  await app.click("What if…");
  await app.set("Dice", "9");
  await expect(page).toHaveURL(/if1\.dice=9/);
  await page.reload();
  await expect(page.locator(".variants .if1")).toHaveAttribute("aria-pressed", "true");
  await app.set("Dice", "12");
  await expect(page).toHaveURL(/\?page\.if1\.dice=12$/);
  await app.click("Original");
  await expect(app.field("Dice")).toHaveValue("6");
  await page.reload();
  await expect(page.getByRole("button", { name: "Original" })).toHaveAttribute("aria-pressed", "true");
});

test("several lines in one input event stay apart, and Write a rule does not open the edited game", async ({ app, page }) => {
  await app.open("#/dice-pool");
  await app.click("Edit the rule");
  await expect(page.locator(".cm-content")).toBeVisible();
  const text = textOf("dice-pool").replace("title \"", "title \"My ");
  await app.write(text);
  await expect(page.locator("h1")).toHaveText("My Bucket of dice");
  await app.click("Save");
  expect(String(await app.download(() => app.click("Download .dice file")))).toBe(text);
  await app.open("#/new");
  await expect(page.locator("h1")).not.toContainText("Bucket of dice");
});
