// Built-in pages are files, which are fetched when they are wanted.
import { readFileSync } from "node:fs";
import { expect, test } from "./app.js";

const RELEASED = readFileSync("tests/released-links.tsv", "utf8").match(/#\/v2-\w+\/battle\/\S+/)[0];

function fetchedPages(context) {
  const files = [];
  context.on("request", (request) => files.push(...(request.url().match(/(?<=\/page\.).*(?=\.txt)/) ?? [])));
  return files;
}

test("a page is fetched once, and no other with it", async ({ app, page, context }) => {
  const files = fetchedPages(context);
  await app.open("#/rommel?factor=15");
  await app.set("Combat factor", "26");
  await app.answers("13/3");
  expect(files).toEqual(["rommel"]);
  await page.goto("#/dice-pool");
  await expect(page.locator("h1")).toHaveText("Bucket of dice");
  await app.settles();
  expect(files).toEqual(["rommel", "dice-pool"]);
});

test("a released link fetches the edition that it points into", async ({ app, page, context }) => {
  const files = fetchedPages(context);
  await app.open(RELEASED);
  await expect(page.locator(".answer")).toContainText("%");
  expect(files).toContain(`battle.${RELEASED.split("/")[3]}`);
});

test.describe("a page that does not come", () => {
  test.use({ allowsErrors: true });

  test("is said to be missing, and can be tried again", async ({ app, page, context }) => {
    await context.route("**/page.rommel.txt", (route) => route.abort());
    await app.open("#/rommel?factor=15", "error");
    await expect(page.getByText("could not be loaded")).toBeVisible();
    expect(page.url()).toContain("factor=15");
    await context.unrouteAll();
    await app.click("Try again");
    await app.answers("5/2");
  });
});
