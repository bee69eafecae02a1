import { strFromU8, unzipSync } from "fflate";
import { expect, isDrawn, own, serve, test, textOf } from "./app.js";

const HOSTILE = "<script>alert(1)</script> & *stars*";

async function gather(app, page) {
  await app.open("#/dice-pool");
  await app.click("Edit the rule");
  await expect(page.locator(".cm-content")).toBeVisible();
  const added = 'show "Club rule" = count((dice)d8, 6+) unit "hits"\nview club "With eight-sided dice" { plot: odds, of: "Club rule" }';
  await app.write(textOf("dice-pool") + added);
  await expect(app.view("club").locator("canvas")).toBeVisible();
  await app.settles();
  expect(new URL(page.url()).hash.length).toBeLessThan(300);
  await app.share("Add to post", app.view("odds"));
  await app.share("Add to post", app.view("club"));
  await app.open("#/rommel?factor=15");
  await app.share("Add to post", app.view("curve"));
  await page.getByRole("link", { name: "Open post (3)" }).click();
  await app.set("Title", `Eight sides ${HOSTILE}`);
  await app.click("Add text above");
  await page.getByRole("textbox", { name: "Text" }).fill(`We tried it.\n\n${HOSTILE}`);
  await app.click("Up", page.locator(".part").last());
  await expect(page.locator(".part canvas")).toHaveCount(3);
  await app.settles();
}

for (const width of [375, 1280]) {
  test(`from a house rule to a post that reads with scripts off, at ${width} pixels`, async ({ app, page, browser }) => {
    await page.setViewportSize({ width, height: 800 });
    await gather(app, page);
    await app.click("Publish");
    const html = await app.download(() => app.click("Download HTML"));

    const host = await serve((_, response) => response.setHeader("content-type", "text/html").end(html));
    const reader = await (await browser.newContext({ javaScriptEnabled: false, viewport: { width, height: 800 } })).newPage();
    await reader.goto(host.url);
    host.close();
    await expect(reader.locator("h1")).toHaveText(`Eight sides ${HOSTILE}`);
    await expect(reader.locator("main > p")).toHaveText(["We tried it.", HOSTILE]);
    await expect(reader.locator("script")).toHaveCount(0);
    await expect(reader.locator("figure .game")).toHaveText([/Bucket of dice/, /Rommel/, /Bucket of dice/]);
    // Six dice that hit on three faces of eight.
    await expect(reader.locator("figure").last()).toContainText(/Average 2\.25[^]*A house rule/);
    await expect(reader.locator("svg:visible")).toHaveCount(3);
    for (const chart of await reader.locator("svg:visible").all()) {
      const box = await chart.boundingBox();
      expect(box.width / Number(await chart.getAttribute("width"))).toBeCloseTo(1, 1);
      expect(box.x + box.width).toBeLessThanOrEqual(width);
    }
    await app.open(await reader.getByRole("link", { name: "Explore it in Hitcurve" }).last().getAttribute("href"));
    await isDrawn(app.view("club").locator("canvas"));
  });
}

test("a post goes as Markdown and to the clipboard, is kept, and its link can be explored", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await gather(app, page);
  await app.click("Remove", page.locator(".part").first());
  await app.click("Undo");
  await app.click("Publish");
  const files = unzipSync(await app.download(() => app.click("Download Markdown and pictures")));
  const [text, ...pictures] = Object.keys(files);
  expect([...strFromU8(files[text]).matchAll(/\]\((\S+\.png)\)/g)].map((found) => found[1])).toEqual(pictures);
  expect(pictures.map((name) => strFromU8(files[name].slice(1, 4)))).toEqual(["PNG", "PNG", "PNG"]);
  await app.click("Copy for the editor");
  await expect(app.dialog).toContainText("Copied.");
  const copied = await page.evaluate(async () => (await (await navigator.clipboard.read())[0].getType("text/html")).text());
  expect(copied.match(/<img src="data:image\/png/g)).toHaveLength(3);
  const link = await app.dialog.getByLabel("Link to this post").inputValue();

  await app.open("#/saved");
  await expect(page.getByRole("textbox", { name: "Name" }).first()).toHaveValue(/Eight sides/);
  await page.evaluate(() => localStorage.clear());
  await app.open(link);
  await expect(page.locator(".post > p").nth(1)).toHaveText(HOSTILE);
  const card = page.locator(".lone").last();
  await isDrawn(card.locator("canvas"));
  await app.click("Change the inputs", card);
  await app.set("Dice", "1", card);
  await app.click("Chart or table", card);
  await expect(card.locator('[data-exact="3/8"]')).toBeVisible();
  await app.click("Edit or export this post");
  await expect(page.locator(".part")).toHaveCount(4);
});

test("each host is offered only what works there", async ({ app }) => {
  await app.open(own('title "Nine dice"; count(9d6, 6)'));
  const view = app.view("odds");
  await app.click("Share this view", view);
  const offered = async (host) => {
    await view.getByLabel("Where will you post it?").selectOption(host);
    await expect(view.locator(".steps li").first()).toBeVisible();
    return view.locator(".sharing button:visible").allInnerTexts();
  };
  expect(await offered("WordPress")).toEqual(["Copy for the editor", "Download the picture", "Embed"]);
  expect(await offered("Substack")).toEqual(["Copy for the editor", "Download the picture"]);
  for (const [host, text] of Object.entries({ phpBB: /\[code\][^]*\[url=http/, BoardGameGeek: /\[c\][^<]*$/, Reddit: /\| 0 \| 19\.38% \|/, Discord: /```[^|]*$/ })) {
    expect(await offered(host)).toEqual(["Copy the text", "Download the picture"]);
    await expect(view.getByLabel("The text")).toHaveValue(text);
  }
});

test("a table downloads as a workbook, with numbers as numbers and text as text", async ({ app }) => {
  await app.open(own('d{"=1+1", "b", "b"}'));
  await app.share("Copy table");
  const files = unzipSync(await app.download(() => app.click("Download for Excel (.xlsx)")));
  const sheet = strFromU8(files["xl/worksheets/sheet1.xml"]);
  expect(sheet).toContain(`<v>${1 / 3}</v>`);
  expect(sheet).not.toContain("<f>");
  expect(strFromU8(files["xl/sharedStrings.xml"])).toContain("<t>=1+1</t>");
});
