import AxeBuilder from "@axe-core/playwright";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.js";
import { RULESETS, expect, own, test } from "./app.js";

const opened = (id, ...views) => `#/${id}?${views.map((view) => `${view}.open=true`).join("&")}`;
const PAGES = [
  ["", "#/rulesets", "#/build", "#/guide", "#/reference", "#/saved", "#/table", "#/new", "embed.html#/rommel?embed.inputs=factor", "embed.html#/crossfire?embed.part=table"],
  RULESETS.slice(0, 7).map((id) => `#/${id}`),
  RULESETS.slice(7).map((id) => `#/${id}`),
  [opened("rommel", "same", "simpler", "smooth", "words", "roll"), opened("multiplied-melee", "working", "values")],
  [`${opened("dice-pool", "whatif", "balance", "matters")}&page.if1.need=4&page.if2.dice=8`, `${opened("contest", "grid")}&page.if1.ties=To%20A`],
];

async function check(page, name) {
  // Every frame is of our own origin, so axe needs no second page. Nor need it describe what passes.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), name).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBeLessThanOrEqual(0);
}

// 640 pixels is a 1280-pixel window at 200% zoom.
for (const [colorScheme, width] of [["light", 320], ["dark", 640]]) {
  test.describe(`${colorScheme}, ${width} pixels wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 700 } });

    PAGES.forEach((addresses, batch) =>
      test(`pages, batch ${batch + 1}`, async ({ app, page }) => {
        for (const address of addresses) {
          await app.open(address);
          await check(page, address);
        }
      }),
    );

    test("dialogs, options, the grid, the preview and a fault", async ({ app, page }) => {
      await app.open("#/fantasy-warlord");
      for (const name of ["Save", "Share", "Embed", "Picture", "Copy table"]) {
        await (name === "Save" || name === "Share" ? app.click(name) : app.share(name));
        await check(page, name);
        await page.keyboard.press("Escape");
        await expect(page.getByRole("button", { name, exact: true }).first()).toBeFocused();
      }
      await app.open("#/roll-and-add?test=Bands%20of%20results");
      await app.click("More…");
      await app.click("Adjust this view", app.view("same"));
      await app.unfold("Title, caption and axes", app.view("same"));
      await check(page, "options");
      await app.open("#/rommel?page.if1.crt[2,1]=1&page.if1.factor=2");
      await app.chooseWhatIf(1);
      await app.unfold("Combat table");
      await app.click("Table");
      await app.settles();
      await check(page, "a what-if on the form");
      await app.open("#/table");
      await app.set("Your table", "Roll,1:1\n1-3,AR\n4-6,DR");
      await app.set("Put the results in order", true);
      await check(page, "the preview");
      await app.open(own("cuont(3d6, 5+)"), "error");
      await check(page, "a fault");
    });
  });
}

test("the keyboard alone sets an input and opens a view", async ({ app, page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 120 && !(await target.evaluate((element) => element === document.activeElement)); presses++) await page.keyboard.press("Tab");
  };
  await app.open("#/rommel?factor=14");
  await tabTo(app.field("Combat factor"));
  await page.keyboard.press("ArrowUp");
  await app.answers("5/2");
  await tabTo(app.view("same").locator(".opener"));
  await page.keyboard.press("Enter");
  await expect(app.view("same").getByRole("img").first()).toHaveAccessibleName(/^Chart: .*Average hits.*Table: .*Remainder die: /);
  await expect(page.locator(".answer")).toHaveAttribute("aria-live", "polite");
});

test("controls suit a thumb", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await app.open("#/rommel");
  const sizes = await page.locator("button, select, summary, nav a, .tick, [type=text]").evaluateAll((all) => all.filter((one) => one.checkVisibility()).map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(39);
});

test("Firefox runs a page, its tools and its editor", async ({ baseURL }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
  try {
    const page = await browser.newPage();
    await page.goto(`${baseURL}#/rommel?factor=15&simpler.open=true`);
    await page.waitForSelector("#app[data-state=ready] canvas");
    expect(await page.$eval(".answer [data-exact]", (figure) => figure.dataset.exact)).toBe("5/2");
    expect(await page.$eval(".section code", (source) => source.textContent)).toContain("d20");
    await page.click("main > .heading button[aria-expanded]");
    await page.waitForSelector(".cm-editor .tok-keyword");
  } finally {
    await browser.close();
  }
});
