import { App, expect, test } from "./app.js";

test("save, rename, download, delete and undo", async ({ app, page }) => {
  await app.open("#/rommel?factor=15");
  await app.click("Save");
  await app.click("Save to My games");
  await app.open("#/saved");
  await app.set("Name", "Gazala");
  await page.reload();
  const file = await app.download(() => app.click("Download"));
  await app.click("Delete");
  await expect(app.field("Name")).toHaveCount(0);
  await app.click("Undo");
  await expect(app.field("Name")).toHaveValue("Gazala");
  await page.getByRole("link", { name: "Open" }).click();
  await app.answers("5/2");
  await app.open("#/saved");
  await app.field("Open a file").setInputFiles({ name: "gazala.dice", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${file}`, "utf16le") });
  await app.answers("5/2");
});

test("the results are downloaded as JSON, at the present inputs", async ({ app }) => {
  await app.open("#/rommel?factor=15");
  await app.click("Share");
  const { results } = JSON.parse(await app.download(() => app.click("Download results as JSON")));
  expect(results[0]).toMatchObject({ name: "Table", mean: "5/2", least: "1", most: "4", estimate: false });
  expect(results[0].outcomes[0]).toEqual({ value: "1", p: "1/6" });
});

test("a draft survives a reload, a followed link and a second tab", async ({ app, page, context }) => {
  await app.open("#/new");
  await app.write("4d8");
  await app.answers("18");
  await page.reload();
  await app.answers("18");
  await app.open("#/new?src=d4");
  await app.open("#/new");
  await app.answers("18");
  const other = new App(await context.newPage());
  await other.open("#/new");
  await other.write("5d8");
  await other.answers("45/2");
  await app.open("#/saved");
  await page.getByRole("link", { name: "Open" }).last().click();
  await app.answers("18");
});

test("a full store gives a message and loses nothing", async ({ app, page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse("full")));
  await app.open("#/new");
  await app.write("4d8");
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  await page.reload();
  await app.answers("18");
});
