import { expect, own, test } from "./app.js";

const ATTACK = "</script><img src=x onerror=alert(1)>";

test("pictures carry the user's words, which travel in the link", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/rommel");
  const view = app.view("curve");
  await app.click("Adjust this view", view);
  await app.unfold("Title, caption and axes", view);
  await app.set("Title", "Desert odds", view);
  await app.set("Size of the picture", "Wide, 900 pixels", view);
  await app.settles();
  await app.open(page.url());
  expect((await app.download(() => app.share("PNG", view))).readUInt32BE(16)).toBe(1800);
  expect(String(await app.download(() => app.share("SVG", view)))).toMatch(/Desert odds[^]*Remainder die/);
  await app.share("Picture", view);
  await app.click("Copy PNG");
  await expect(app.dialog).toContainText("Copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await app.set("Address of the uploaded picture", "https://example.org/odds.png");
  await expect(app.dialog.getByLabel("Picture snippet")).toHaveValue(/^<a href=".*rommel.*"><img src="https:\/\/example.org\/odds.png" alt="Chart: Desert odds\./);
});

test("a table is exported in each format", async ({ app }) => {
  await app.open(own('d{"=1+1", "b"}'));
  await app.share("Copy table");
  const formats = { "For a spreadsheet": "'=1+1\t50%", CSV: "'=1+1,50%", HTML: "<td>50%</td>", Markdown: "| =1+1 | 50% |", BBCode: "[td]=1+1[/td]" };
  for (const [label, text] of Object.entries(formats)) {
    await app.dialog.getByLabel("Format").selectOption({ label });
    expect(String(await app.download(() => app.click("Download")))).toContain(text);
  }
});

test("users' text stays text, under a strict policy", async ({ app, page }) => {
  await app.open(own(`title "${ATTACK}"\nparam n "${ATTACK}" = 1\nshow "${ATTACK}" = d{"${ATTACK}", "b"}`));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(ATTACK);
  await app.click("Table");
  await expect(page.getByRole("rowheader", { name: ATTACK })).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
  const svg = String(await app.download(() => app.share("SVG")));
  expect(await page.evaluate((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("img, parsererror").length, svg)).toBe(0);
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute("content", /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/);
});

test("the printed page has the charts and none of the buttons", async ({ app, page }) => {
  await app.open("#/rommel");
  await page.emulateMedia({ media: "print" });
  await expect(app.view("curve").locator("canvas")).toBeVisible();
  await expect(page.getByRole("button", { name: /Share|Embed/ })).toHaveCount(0);
});
