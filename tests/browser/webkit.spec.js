import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Key } from "selenium-webdriver";
import sirv from "sirv";
import { expect, own, serve } from "./app.js";
import { test } from "./webkit.js";

const firstFigure = (webkit) => expect.poll(() => webkit.driver.executeScript(() => document.querySelector("[data-state=ready] .answer [data-exact]")?.dataset.exact));

test("WebKit works a form, draws its chart, and saves the page", async ({ webkit, baseURL }) => {
  await webkit.open(`${baseURL}#/rommel`);
  await (await webkit.find("#input-factor")).sendKeys(Key.END, Key.BACK_SPACE, "5");
  await firstFigure(webkit).toBe("5/2");
  const colours = await webkit.driver.executeScript(() => {
    const canvas = document.querySelector("canvas");
    return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(50);
  await webkit.click("Save");
  await webkit.click("Save to My games");
  await webkit.open(`${baseURL}#/saved`);
  await (await webkit.find("//a[.='Open']")).click();
  await firstFigure(webkit).toBe("5/2");
});

test("WebKit edits a rule, runs a tool, reads a workbook and shows an embed", async ({ webkit, baseURL }) => {
  await webkit.open(baseURL + own("2d6"));
  await webkit.find(".cm-editor .cm-content");
  await (await webkit.find(".cm-content")).click();
  await webkit.driver.actions().sendKeys(Key.END, "-1").perform();
  await firstFigure(webkit).toBe("6");
  await webkit.open(`${baseURL}#/rommel?remainder.open=true`);
  expect(await webkit.text("[data-view=remainder]")).toContain("exactly the same odds");
  await webkit.open(`${baseURL}#/table`);
  await (await webkit.find("#file")).sendKeys(resolve("tests/tables/two-sheets.xlsx"));
  await webkit.click("Rommel");
  await webkit.click("Chart this table");
  await webkit.find("[data-state=ready] [data-view=every] canvas");
  await webkit.open(`${baseURL}embed.html#/crossfire`);
  expect(await webkit.text(".embed td")).toContain("60.49%");
});

test("WebKit fetches the module once", async ({ webkit }) => {
  const files = sirv("dist", { dev: true });
  const asked = [];
  const site = await serve((request, response) => asked.push(request.url) && files(request, response));
  await webkit.open(`${site.url}#/rommel`);
  site.close();
  expect(asked.filter((path) => path.endsWith("app_bg.wasm"))).toHaveLength(1);
});

test("the styles need nothing newer than Safari 16.4", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("#/rommel");
  const sheet = await page.locator("link[rel=stylesheet]").getAttribute("href");
  expect(readFileSync(`dist/${sheet}`, "utf8")).not.toContain("light-dark(");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(18, 22, 28)");
  await app.open("embed.html#/rommel?embed.theme=light");
  await expect(page.locator("body")).toHaveCSS("color", "rgb(27, 36, 48)");
});

test("an older browser is told so, and not to check its connection", async ({ context }) => {
  const lacks = [() => delete Document.prototype.adoptedStyleSheets, () => (WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(1)))];
  for (const lack of lacks) {
    const page = await context.newPage();
    await page.addInitScript(lack);
    await page.goto("#/rommel");
    await expect(page.getByRole("alert")).toContainText(/too old.* needs Safari 16\.4/);
  }
});
