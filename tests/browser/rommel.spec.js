import { App, expect, isDrawn, own, test } from "./app.js";

test("a factor gives its figures and a chart, and its link gives a friend the same", async ({ app, page, browser, baseURL }) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await app.open("#/rommel");
  await app.set("Combat factor", "15");
  await app.answers("5/2", "1", "4");
  await isDrawn(app.view("curve").locator("canvas"));
  await app.click("Table", app.view("curve"));
  await expect(app.view("curve").locator("tr.marked td").first()).toHaveAttribute("data-exact", "5/2");
  await expect(page).toHaveURL(/rommel\?factor=15$/);
  await expect(page).toHaveTitle(/^Rommel/);
  expect([...origins]).toEqual([new URL(baseURL).origin]);

  const friend = new App(await browser.newPage());
  await friend.open(page.url());
  await friend.answers("5/2", "1", "4");
  await expect(friend.field("Combat factor")).toHaveValue("15");
});

test("Back and reload restore the page", async ({ app, page }) => {
  await app.open("#/rommel?factor=15");
  await app.set("Combat factor", "26");
  await app.answers("13/3");
  await page.reload();
  await app.answers("13/3");
  await app.field("Combat factor").focus();
  await page.goBack();
  await app.answers("5/2");
  await expect(app.field("Combat factor")).toHaveValue("15");
});

test("bad input gets a message, and the last good result and link stay", async ({ app, page }) => {
  await app.open("#/rommel");
  await app.set("Combat factor", " 15 ");
  await app.answers("5/2");
  for (const [typed, message] of [["", /empty/], ["41", /out of range/], ["abc", /not a number/], ["2,5", /2.5 is not whole/]]) {
    await app.set("Combat factor", typed);
    await expect(app.field("Combat factor")).toHaveAccessibleDescription(message);
    await app.settles("error");
    await app.answers("5/2");
    await expect(page).toHaveURL(/factor=15$/);
  }
  await app.open(own("param x = 1.5 in 0..9\nx * 2"));
  await app.set("x", "2,5");
  await app.answers("5");
});

test("a damaged link says so, and a cut one warns", async ({ app, page }) => {
  await app.open("#/v1-41fd1/z/A5rGiMVJeOyAHPUD", "error");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await app.answers("2");
  await app.open("#/v1-8a42c/rommel?factor=1");
  await expect(page.getByRole("alert")).toContainText("cut short or edited");
  await app.open("#/v9-00000/rommel", "error");
  await expect(page.getByRole("alert")).toContainText("newer version");
  await app.open("#/rommel?factor=lots", "error");
  await expect(page.locator(".answer [data-exact]")).toHaveCount(0);
});

test("an edit changes the form, and travels in the link", async ({ app, page }) => {
  await app.open("#/rommel");
  await app.click("Edit the rule");
  await app.editor.click();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText('param extra "Air support" = 7 in 0..9\n');
  await expect(app.field("Air support")).toHaveValue("7");
  await app.open(page.url());
  await expect(app.field("Air support")).toHaveValue("7");
});

test("the combat table is edited by keys, paste and undo", async ({ app, page }) => {
  await app.open("#/rommel?factor=15");
  await app.unfold("Combat table");
  await app.set("Row 15, column 6", "10");
  await app.answers("7/2", "1", "10");
  await page.keyboard.press("ArrowDown");
  await expect(app.field("Row 16, column 6")).toBeFocused();
  await app.click("Undo");
  await app.answers("5/2");
  await app.field("Row 15, column 1").focus();
  await app.field("Row 15, column 1").evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "4\t4\t4\t4\t4\r\n");
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await app.answers("4", "4", "4");
  await app.click("Add column");
  await expect(app.field("Header of column 2")).toHaveValue("New 1");
});

test("a chart gives its exact figures to the keys", async ({ app, page }) => {
  await app.open("#/rommel?factor=15");
  await app.view("curve").locator("canvas").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".tip")).toContainText("Table: 2.5 (5/2), from 1 to 4");
});
