import { readFileSync } from "node:fs";
import { expect, own, test } from "./app.js";

const HOSTILE = JSON.parse(readFileSync("tests/cases/hostile.json", "utf8"));

test("hostile mechanics are refused by name in wasm too", async ({ app, page }) => {
  test.slow();
  // The page sets as code what a message has between backticks.
  const asWritten = (notice) => [...notice.childNodes].map((part) => (part.tagName === "CODE" ? `\`${part.textContent}\`` : part.textContent)).join("");
  for (const { name, parts, says } of HOSTILE) {
    const source = parts.map((part) => (Array.isArray(part) ? part[0].repeat(part[1]) : part)).join("");
    await app.open(own(source), "error");
    expect(await page.locator(".fault").first().evaluate(asWritten), name).toContain(says);
  }
});

test("the deepest mechanics that the limits allow fit wasm's stack", async ({ app }) => {
  const defs = Array.from({ length: 160 }, (_, at) => `def f${at + 1}(x) = max(f${at}(x), 1)`);
  const lets = Array.from({ length: 280 }, (_, at) => `let x${at + 1} = max(x${at}, x${at} - d2)`);
  for (const source of [`def f0(x) = x\n${defs.join("\n")}\nf160(d6)`, `let x0 = d6\n${lets.join("\n")}\nx280`, `${"abs(".repeat(55)}d6${")".repeat(55)}`]) {
    await app.open(`${own(source)}&working.open=true&roll.open=true`);
    await app.answers("7/2");
  }
});

test("where exactness is too dear, an estimate is offered and marked", async ({ app, page }) => {
  await app.open(own("d100000 * 100000 + d100000 > 5000100000"), "error");
  await app.click("Estimate it by simulation");
  await expect(page.locator(".answer")).toContainText(/≈(49|50|51).*an estimate/);
  await expect(page.locator(".notes").first()).toContainText("simulated trials");
  await expect(page.locator("[data-exact]")).toHaveCount(0);
});

test("an estimate is offered at the limit on a loop's states, but not where it would not help", async ({ app, page }) => {
  const offer = page.getByRole("button", { name: "Estimate it by simulation" });
  await app.open(own("loop {x: 0} until x == 1 next {x: x + d{-2, 2}}"), "error");
  await expect(page.locator(".fault").first()).toContainText("states");
  await expect(offer.first()).toBeVisible();
  await app.open(own("1000000000d6"), "error");
  await expect(page.locator(".fault").first()).toContainText("dice in one roll");
  await expect(offer).toHaveCount(0);
});

test.describe(() => {
  test.use({ allowsErrors: true });

  test("a worker that crashes is reported and replaced, and the text is kept", async ({ app, page }) => {
    await app.open("#/new?src=d6");
    await page.workers()[0].evaluate(() => (TextDecoder.prototype.decode = Uint8Array.prototype.set = () => JSON.parse("crash")));
    await app.write("2d6");
    await expect(page.getByRole("alert")).toContainText("Your rule is kept");
    await app.click("Try again");
    await app.answers("7");
  });

  test("a part that fails to load is reported", async ({ app, page, context }) => {
    await context.route("**/start-worker.js", (route) => route.abort());
    await app.open("#/rommel", "error");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await context.unrouteAll();
    await app.click("Try again");
    await app.answers("2");
    await context.route("**/editor.js", (route) => route.abort());
    await app.click("Edit the rule");
    await expect(app.editor).toHaveValue(/^title "Rommel/);
    await context.route("**/app_bg.wasm", (route) => route.abort());
    await app.open("#/rommel", "error");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
  });
});

test("no WebAssembly gives a sentence", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await app.open("#/rommel", "error");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("no JavaScript gives a sentence", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(baseURL);
  expect(await page.locator("body").innerText()).toContain("needs JavaScript");
});
