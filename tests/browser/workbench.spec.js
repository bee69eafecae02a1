import { expect, isDrawn, own, test } from "./app.js";

const SLOW = "param n = 60 in 1..100\nshow \"Left\" = (loop {a: n, b: n} until a == 0 or b == 0 next {a: max(0, a - count((b)d6, 5+)), b: max(0, b - count((a)d6, 5+))}).a\nview all { plot: sweep, by: n }";

test("a mechanic is written, broken, fixed and swept", async ({ app, page }) => {
  await app.open("#/new");
  await app.write("param n = 3 in 1..10\ncount((n)d6, 6) >= 1");
  await app.answers("91/216");
  await app.write("param n = 3 in 1..10\ncount((n)d6, +5) >= 1");
  await app.settles("error");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("+5");
  await app.answers("91/216");
  await page.reload();
  await expect(app.editor).toContainText("+5");
  await page.getByRole("button", { name: /^Fix it/ }).click();
  await app.answers("19/27");
  await app.openView("words");
  await expect(app.view("words")).toContainText("count the 5s and 6s");
  await app.click("Adjust this view", app.view("sweep"));
  await app.set("First to reach (%)", "90", app.view("sweep"));
  await expect(app.view("sweep")).toContainText("first reaches 90% with n 6");
  await isDrawn(app.view("sweep").locator("canvas"));
});

test("the editor loads only when opened, and highlights and completes", async ({ app, page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await app.open("#/crossfire");
  expect(loaded.filter((url) => /editor|reader|tools|dialects/.test(url))).toEqual([]);
  await app.click("Edit the rule");
  await expect(page.locator(".tok-keyword").first()).toHaveText("title");
  await app.write("");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("drop_l");
  await expect(page.getByRole("listbox", { name: "Completions" })).toContainText("drop_lowest");
});

test("a game's module is written out in the editor, where it can be changed", async ({ app, page }) => {
  // 20 shots hit on 3+, wound on 4+ and get past a 3+ save.
  await app.open("#/warhammer?weapons=models,attacks%0A10,2&target_models=30&wounds=1");
  await app.answers("20/9");
  await app.click("Edit the rule");
  await expect(page.locator(".tok-string", { hasText: "Press “What if…” to try another" })).toHaveCount(1);
  await app.click("Write them out here");
  await expect(app.editor).toContainText("# An attack in Warhammer 40,000");
  await app.settles();
  await page.reload();
  await expect(app.editor).not.toContainText("use warhammer");
  await app.answers("20/9");
});

test("a new starting value overrules the form", async ({ app }) => {
  await app.open(`${own("param n = 1; n")}&n=5`);
  await app.answers("5");
  await app.write("param n = 2; n");
  await app.answers("2");
});

test("views are added without code, and travel in the link", async ({ app, page }) => {
  await app.open(own("param a = 2 in 1..4; param b = 1 in 1..3; let r = (a)d6; show \"It\" = {total: sum(r) + b, sixes: count(r, 6)}"));
  await isDrawn(app.view("joint").locator("canvas"));
  const grid = await app.addView("What happens as two inputs change?");
  await app.click("Table", grid);
  await expect(grid.locator("tr.marked td").nth(1)).toHaveAttribute("data-exact", "8");
  await app.set("Show chances as", "Fractions");
  await app.settles();
  await app.open(page.url());
  await isDrawn(app.view("view1").locator("canvas"));
  await app.click("Table", app.view("joint"));
  await expect(app.view("joint")).toContainText("1/36");
});

test("long work shows progress and can be stopped, and a stale answer never lands", async ({ app, page }) => {
  await app.open(own(SLOW), "working");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.click("Stop");
  await expect(page.getByRole("alert")).toContainText("Stopped");
  await app.click("Try again");
  await app.write("2d6");
  await app.answers("7");
  await app.settles();
  await expect(app.view("all")).toHaveCount(0);
});

test("the home page answers a typed roll", async ({ app }) => {
  await app.open("");
  await app.set("Type a roll, a question or a game", "3d6");
  await app.answers("21/2");
});

test("the guide's examples open in the workbench", async ({ app, page }) => {
  await app.open("#/guide");
  await page.getByRole("link", { name: "Open in the workbench" }).nth(2).click();
  await app.answers("11/27");
  await app.open("#/reference/loops");
  await expect(page.getByRole("heading", { name: "Loops" })).toBeInViewport();
});

test("a long table is shown a page at a time", async ({ app }) => {
  await app.open(own("d10000"));
  await app.click("Table");
  await app.click("Show all 10000 rows");
  await app.click("Later rows");
  await expect(app.view("odds").locator("tbody th").first()).toHaveText("251");
});

test("a note about a chart or a table is seen only with it", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await app.open("#/dice-pool?view1.plot=summary&view2.plot=odds&view2.x-to=3");
  const notes = (id) => app.view(id).locator(".notes");
  await isDrawn(app.view("view1").locator("canvas"));
  await expect(notes("view1")).not.toContainText("standard deviation");
  await expect(notes("view2")).toContainText("The chart shows 0 to 3 only.");
  for (const id of ["view1", "view2"]) await app.click("Table", app.view(id));
  await expect(notes("view1")).toContainText("standard deviation");
  await expect(notes("view2")).not.toContainText("The chart shows");
});
