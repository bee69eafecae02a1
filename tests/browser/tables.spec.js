import { readFileSync } from "node:fs";
import { expect, isDrawn, test } from "./app.js";

const sample = (name) => readFileSync(`tests/tables/${name}`, "utf8");

test("from a pasted table to a chart and its link", async ({ app, page }) => {
  await app.open("#/table");
  await app.set("Your table", sample("odds-dashes.tsv"));
  await expect(page.getByText("read as odds, not ranges")).toBeVisible();
  await app.set("Put the results in order", true);
  await app.set("Give each result a value, on the next page", true);
  await app.settles();
  await app.click("Chart this table");
  await isDrawn(app.view("every").locator("canvas"));
  await app.set("Odds", "1:1");
  await app.set("Column shifts", "1");
  await app.settles();
  await app.open(page.url());
  await app.click("Table", app.view("odds"));
  await expect(app.view("odds").getByRole("row", { name: /^EX/ }).locator("td")).toHaveAttribute("data-exact", "1/3");

  await app.unfold("The table");
  await app.set("Header of column 5", "4:1");
  await app.click("Table", app.view("every"));
  await expect(app.view("every").getByRole("rowheader", { name: "4:1" })).toBeVisible();
});

test("from an xlsx file to a chart and its link", async ({ app, page }) => {
  await app.open("#/table");
  await app.field("Or choose a file").setInputFiles("tests/tables/two-sheets.xlsx");
  await app.click("Rommel");
  await expect(app.field("The roll is across the top")).toBeChecked();
  await app.click("Chart this table");
  await app.set("Factor", "15");
  await app.answers("5/2", "1", "4");
  await app.open(page.url());
  await app.answers("5/2", "1", "4");
  await expect(await app.openView("simpler")).toContainText("0.210");
});

test("damage is named and its repair offered, and a bomb is refused", async ({ app, page }) => {
  await app.open("#/table");
  await app.set("Your table", sample("odds-mangled.csv"));
  await expect(page.locator(".fault")).toContainText("“04-Mar” for 3-4");
  await app.click("Turn them back");
  await expect(page.getByRole("rowheader", { name: "3-4" })).toBeVisible();
  await app.field("Or choose a file").setInputFiles("tests/tables/bomb.xlsx");
  await expect(page.locator(".fault")).toContainText("5 MB");
});
