import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Key } from "selenium-webdriver";
import sirv from "sirv";
import { expect, own, serve, test as base } from "./app.js";
import { startWebKit } from "./webkit.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webkit: [async ({}, use) => {
    const webkit = await startWebKit();
    await use(webkit);
    await webkit.stop();
  }, { scope: "worker" }],
});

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
  await webkit.click("Save to My mechanics");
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

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at + 1)).join("");
const nested = (before, core, after) => (depth) => before.repeat(depth) + core + after.repeat(depth);

/** Each gives a rule of any depth, by another route. */
const DEEP = {
  brackets: nested("(", "d6", ")"),
  calls: nested("max(1, ", "d6", ")"),
  blocks: nested("(let r = ", "d2", "; r * r div r)"),
  branches: nested("if d2 == 1 then 0 else ", "1", ""),
  arms: nested("match d2 { 1 => 0, _ => ", "1", " }"),
  pools: nested("each([", "d2", "], r => r)"),
  loops: nested("(loop {a: 0} until a > 0 next {a: ", "d2", "}).a"),
  definitions: (depth) => `def f0 = d2\n${times(depth, (at) => `def f${at} = f${at - 1}\n`)}f${depth}`,
  arguments: (depth) => `def f0(x) = x + d2\n${times(depth, (at) => `def f${at}(x) = f${at - 1}(x) mod 3\n`)}f${depth}(d2)`,
  statistics: (depth) => `def f0 = d2\n${times(depth, (at) => `def f${at} = mean(f${at - 1}) + d2\n`)}f${depth}`,
  counts: (depth) => `def f0 = d2\n${times(depth, (at) => `def f${at} = (f${at - 1})d1\n`)}f${depth}`,
  names: (depth) => `let a0 = d2\n${times(depth, (at) => `let a${at} = a${at - 1} + 1\n`)}a${depth}`,
  "names read twice": (depth) => `let a0 = d2\n${times(depth, (at) => `let a${at} = (a${at - 1} * a${at - 1} + d2) mod 3\n`)}a${depth}`,
  conditions: (depth) => `let a = d6\n${times(depth, () => "given a > 1\n")}a`,
};

for (const [name, rule] of Object.entries(DEEP)) {
  test(`the deepest ${name} that the limits allow run in 512 KB of stack`, async ({ webkit, baseURL }) => {
    await webkit.open(baseURL + own("title 'Deep'; d6"));
    const isAllowed = async (depth) => {
      const address = `${own(`title "${depth} deep"\n${rule(depth)}`)}&working.open=true&roll.open=true&odds.trials=10`;
      await webkit.driver.executeAsyncScript((address, done) => {
        addEventListener("hashchange", () => done(), { once: true });
        location.hash = address;
      }, address);
      await webkit.find("#app:not([data-state=working])");
      const faults = await webkit.text(".notice.fault, .work.stopped");
      expect(faults, `at a depth of ${depth}`).toMatch(/^$|limit/);
      return (await webkit.text(".answer")) !== "";
    };
    let [allowed, refused] = [0, 2048];
    while (refused - allowed > 1) {
      const depth = (allowed + refused) >> 1;
      if (await isAllowed(depth)) allowed = depth;
      else refused = depth;
    }
    expect(allowed).toBeGreaterThan(25);
  });
}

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
