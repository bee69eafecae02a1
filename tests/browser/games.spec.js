// My games: what is kept in a browser, gathered under the names of games.
import { App, expect, test } from "./app.js";

const game = (page, name) => page.locator(".shelved", { has: page.getByRole("heading", { name, exact: true }) });
const names = (section) => section.getByLabel("Name").evaluateAll((all) => all.map((box) => box.value));

test("a rule, a list and a post are gathered under a game, and go to another device as one file", async ({ app, page, browser, baseURL }) => {
  await app.open("#/dice-pool?dice=9");
  await app.click("Save");
  await app.set("Name", "My bucket");
  await page.getByRole("combobox", { name: "Game" }).fill("Pike & Shot");
  await app.click("Save to My games");
  await page.keyboard.press("Escape");
  await app.share("Add to post");
  await app.open("#/rommel");
  await app.click("Save");
  await app.click("Save to My games");
  await app.open("#/axis-and-allies?attacker=unit,count%0ABomber,3");
  await app.click("Paste, save or load");
  await app.set("Name of the list", "Raid");
  await app.click("Save the list");

  await app.open("#/saved");
  for (const kind of ["List,", "Post,"]) {
    await game(page, "Not in a game yet").getByRole("listitem").filter({ hasText: kind }).getByLabel("Game").fill("pike & shot");
    await page.keyboard.press("Enter");
  }
  await expect(game(page, "Pike & Shot").getByRole("listitem")).toHaveCount(3);
  const gathered = await names(game(page, "Pike & Shot"));
  const buffer = await app.download(() => app.click("Download this game"));

  const device = await browser.newContext({ baseURL, serviceWorkers: "block" });
  const other = new App(await device.newPage());
  await other.open("#/saved");
  await other.field("Open a file").setInputFiles({ name: "pike.txt", mimeType: "text/plain", buffer });
  await expect(other.page.locator(".shelved h2")).toHaveText(["Pike & Shot"]);
  expect(await names(game(other.page, "Pike & Shot"))).toEqual(gathered);
  await other.page.getByRole("link", { name: "Open", exact: true }).first().click();
  await expect(other.page.getByRole("heading", { level: 1 })).toHaveText("My bucket");
  await other.answers("3");
  await device.close();
});

test("starting another post leaves no empty one behind", async ({ app, page }) => {
  await app.open("#/dice-pool");
  await app.share("Add to post");
  await app.open("#/post");
  await app.click("Start another post");
  await app.open("#/saved");
  await expect(page.locator(".shelved").getByRole("listitem")).toHaveCount(1);
});
