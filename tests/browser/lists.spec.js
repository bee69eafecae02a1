import { expect, isDrawn, test } from "./app.js";

// As a spreadsheet has them, with its own headers.
const UNITS = `Unit	Cost	M	Range	Shots	BS	A	WS	Sv	Wounds	Ld
Peasants	4	6"	-	-	-	1	5+	-	1	8
Pikes	7	6"	0	0	4+	1	4+	5+	1	6
Huscarls	10	6"	0	0	4+	1	3+	4+	1	5
Longbows	8	6"	24"	1	5+	1	5+	-	1	7
Arbalests	10	6"	18"	1	4+	1	5+	6+	1	7
Hobilars	12	18"	12"	1	5+	1	4+	6+	1	7
Men-at-arms	20	12"	0	0	4+	2	3+	3+	1	5
Giants	30	8"	0	0	4+	3	4+	6+	3	7`;
// From a fight that was written apart from the engine.
const FAIR = { Peasants: 5.2, Pikes: 8.65, Huscarls: 12.11, Longbows: 11.12, Arbalests: 8.88, Hobilars: 8.06, "Men-at-arms": 23.31, Giants: 23.66 };

for (const width of [375, 1280]) {
  test(`from a pasted list to its prices, a house rule and a post of what flips, at ${width} pixels`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.open("#/clash");
    await app.click("Paste, save or load");
    await page.getByLabel("The rows as text").fill(UNITS);
    await expect(app.view("matchups")).toContainText(/“Longbows”[^.]*strongest|strongest[^.]*“Longbows”/);

    const prices = await app.openView("prices");
    await isDrawn(prices.locator("canvas"));
    await app.click("Table", prices);
    for (const [name, fair] of Object.entries(FAIR)) {
      const cells = prices.getByRole("row").filter({ hasText: name }).getByRole("cell");
      expect(Number(await cells.nth(1).textContent()), name).toBeCloseTo(fair, 1);
    }

    await app.click("What if…");
    await app.set("Starting distance", "6");
    const flips = app.view("flips");
    await expect(flips).toContainText(/7 of the 28 matchups flip[^]*The new fair prices/);
    await app.settles();
    await app.click("Table", flips);
    await expect(flips.locator("tbody tr").first()).toHaveText(/Peasants against Longbows.*Yes/);
    await app.click("Chart", flips);
    const heading = await flips.locator("h2").textContent();
    await app.share("Add to post", flips);
    await page.getByRole("link", { name: "Open post (1)" }).click();
    await isDrawn(page.locator(".part canvas").first());
    await app.settles();
    await app.click("Publish");
    const html = String(await app.download(() => app.click("Download HTML")));
    expect(html).toContain(heading);
    // With no ground to shoot over, bows lose to the foot that they beat.
    expect(html).toMatch(/“Longbows” now loses to “Peasants”, “Pikes”/);
  });
}

test("a tap on a cell opens that fight, turn by turn", async ({ app, page }) => {
  await app.open("#/clash");
  const table = app.view("matchups").locator("canvas");
  await isDrawn(table);
  await table.focus();
  // The keys start from the last row.
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await isDrawn(app.view("turns").locator("canvas").first());
  await expect(page.locator(".answer")).toContainText("our Ogres beat their Guards");
  const box = await table.boundingBox();
  await table.click({ position: { x: box.width / 2, y: box.height / 2 } });
  await expect(page.locator(".answer")).not.toContainText("our Ogres");
});
