// A post on paper.
import { expect, isDrawn, test } from "./app.js";

const sheetsOf = async (page, format) => String(await page.pdf({ format })).match(/\/Type\s*\/Page\b/g).length;

for (const width of [375, 1280]) {
  test(`a post prints with no buttons, and goes on one sheet, from ${width} pixels`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const id of ["rommel", "battle", "crossfire", "kill-team", "armies"]) {
      await app.open(`#/${id}`);
      await app.share("Add to post");
    }
    await app.open("#/post");
    await page.getByRole("link", { name: "Read or print" }).click();
    await expect(page.locator("article canvas")).toHaveCount(5);
    await app.settles();
    expect(await sheetsOf(page, "A4")).toBeGreaterThan(1);
    await app.click("Lay it out on one sheet");
    await isDrawn(page.locator("canvas").last());
    for (const format of ["A4", "Letter"]) await expect.poll(() => sheetsOf(page, format)).toBe(1);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(":is(button, a):visible")).toHaveCount(0);
    const [sheet, last] = [await page.locator(".sheet").boundingBox(), await page.locator(".lone").last().boundingBox()];
    expect(last.y + last.height).toBeLessThanOrEqual(sheet.y + sheet.height);
  });
}
