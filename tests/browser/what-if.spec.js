// What-ifs, on a phone.
import { RULESETS, expect, isDrawn, own, test } from "./app.js";

const PHONE = { width: 375, height: 740 };
test.use({ viewport: PHONE, hasTouch: true });

/** The exact figures before and after. @param {import("@playwright/test").Page} page @param {string[]} fractions */
function shifts(page, ...fractions) {
  const figures = () => page.locator(".what-if [data-exact]").evaluateAll((all) => all.map((figure) => figure.dataset.exact));
  return expect.poll(async () => (await figures()).slice(0, fractions.length)).toEqual(fractions);
}

test("one cell of Rommel's table, before against after, in a link, an embed and a file", async ({ app, page }) => {
  await app.open("#/rommel");
  await app.click("What if…");
  await app.unfold("Combat table");
  const cell = app.field("Row 12, column 1");
  await cell.fill("2");
  const answer = "Table: 2 → 2.17 hits on average, up 8.33%. A player might notice in time.";
  await expect(page.locator(".what-if p").first()).toHaveText(answer, { useInnerText: true });
  await expect(page.locator(".what-if")).toBeInViewport({ ratio: 1 });
  await expect(cell).toHaveClass(/changed/);
  await app.settles();

  const link = page.url();
  await app.click("Save");
  const file = await app.download(() => app.dialog.getByRole("button", { name: /\.dice/ }).click());
  await app.open(own(String(file)));
  await shifts(page, "2", "13/6");
  await app.open(link.replace("#", "embed.html#"));
  await expect(page.locator("canvas")).toHaveAccessibleName(/Table \(Factor 12, column 1: 2\)/);
  await expect(page.locator(".notes")).toContainText("Factor 12, column 1: 1 → 2");
  await app.open(link);
  await shifts(page, "2", "13/6");

  await app.chooseWhatIf(1);
  await app.set("Name of the what-if", "Kinder");
  await expect(page.locator(".what-if strong")).toHaveText("What if: Kinder");
  await app.unfold("Combat table");
  await app.click("Put back");
  await expect(cell).toHaveValue("1");
});

for (const id of RULESETS) {
  test(`${id} keeps its answer and a chart in sight, and sends a what-if`, async ({ app, page }) => {
    await app.open(`#/${id}`);
    const chart = page.locator(".glance canvas");
    await isDrawn(chart);
    await expect(page.locator(".answer")).toBeInViewport({ ratio: 1 });
    await expect(chart).toBeInViewport({ ratio: 0.5 });

    await app.click("What if…");
    await app.settles();
    if (await page.locator(".rows .line:visible").count()) await page.locator(".rows .line:visible").last().tap();
    await page.locator(".inputs").locator("[aria-label=More]:visible, [type=checkbox]:visible").first().tap();
    await expect(page.locator(".what-if")).toContainText("→");
    await app.settles();
    await page.locator(".general").scrollIntoViewIfNeeded();
    await expect(page.locator(".what-if")).toBeInViewport({ ratio: 0.99 });
    await expect(chart).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    const answer = await page.locator(".what-if").innerText();
    await app.open(page.url());
    await expect(page.locator(".what-if")).toHaveText(answer, { useInnerText: true });
  });
}

test("five what-ifs make one small table, which stays in sight", async ({ app, page }) => {
  await app.open(`#/dice-pool?${[1, 2, 3, 4, 5].map((number) => `page.if${number}.dice=${number * 9}`).join("&")}`);
  const rows = page.locator(".what-ifs tbody tr");
  await expect(rows.locator("th")).toContainText(["Original", "9 dice", "18 dice", "27 dice", "36 dice", "45 dice"]);
  await expect(rows.locator("td:nth-of-type(1)")).toHaveText(["2", "3", "6", "9", "12", "15"]);
  await expect(page.getByRole("button", { name: "What if…" })).toBeDisabled();
  await app.click("27 dice");
  await app.set("Sides on a die", "10");
  await app.set("Other choices", "8+");
  await expect(page.locator(".what-ifs .chosen td").first()).toHaveText("8.1");
  await expect(page.locator(".what-ifs")).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator(".verdict").boundingBox()).height).toBeLessThan(PHONE.height / 2);
});

test("a what-if is balanced by another input", async ({ app, page }) => {
  await app.open("#/dice-pool");
  await app.click("What if…");
  await app.set("Hit on", "4+");
  await shifts(page, "2", "3");
  await expect(await app.openView("balance")).toContainText("with 4 dice in place of 6");
  await app.click("Use 4 in the what-if");
  await expect(page.locator(".what-if")).toContainText("2 hits on average either way");
  await expect(await app.openView("matters")).toContainText("moves “Hits” most");
});

test("a what-if can change the rule's text", async ({ app, page }) => {
  await app.open(own("count(6d6, 5+)"));
  await app.click("What if…");
  await expect(page.getByText("This is the text of what is on the form.")).toBeVisible();
  await app.write("count(6d6, 4+)");
  await shifts(page, "2", "3");
  await app.click("Original");
  await app.editor.press("ControlOrMeta+z");
  await app.settles();
  await expect(app.editor).toHaveText("count(6d6, 5+)");
  await shifts(page, "2", "3");
});
