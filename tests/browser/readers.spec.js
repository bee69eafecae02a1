// What we export, as other people's parsers read it.
import { parse } from "csv-parse/sync";
import MarkdownIt from "markdown-it";
import { SaxesParser } from "saxes";
import { expect, own, test } from "./app.js";

const LABELS = ['6" back, or "hold"', "a | b \\| c", "<b>&amp;</b> ]]>", "*x* _y_ `z` [l](u) ~~s~~", "Épée 攻撃"];
const NAME = 'A, "B" | <C> & *D*';
const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;
const faces = LABELS.map(quoted).join(", ");
const RULE = `show ${quoted(NAME)} = d{${faces}}; show "E" = d{${faces}}`;
const TABLE = [["Outcome", NAME, "E"], ...LABELS.map((label) => [label, "20%", "20%"])];

async function exported(app, format) {
  await app.open(own(RULE));
  await app.share("Copy table");
  await app.dialog.getByLabel("Format").selectOption({ label: format });
  return app.download(() => app.click("Download"));
}

for (const [format, delimiter] of [["CSV", ","], ["For a spreadsheet", "\t"]]) {
  test(`csv-parse reads every cell of "${format}"`, async ({ app }) => {
    expect(parse(await exported(app, format), { bom: true, delimiter })).toEqual(TABLE);
  });
}

test("markdown-it reads every cell as plain text", async ({ app }) => {
  const tokens = new MarkdownIt({ html: true }).parse(String(await exported(app, "Markdown")), {});
  const cells = tokens.filter((token) => token.type === "inline").map((token) => token.children);
  expect(tokens.filter((token) => token.type === "tr_open")).toHaveLength(TABLE.length);
  expect(new Set(cells.flat().map((part) => part.type))).toEqual(new Set(["text"]));
  expect(cells.map((parts) => parts.map((part) => part.content).join(""))).toEqual(TABLE.flat());
});

/** The texts of an SVG file. It throws unless that is well-formed, with nothing in it but shapes and text. */
function textsOf(svg) {
  const parser = new SaxesParser({ xmlns: true });
  const texts = [];
  parser.on("opentag", ({ uri, local, attributes }) => {
    expect(uri).toBe("http://www.w3.org/2000/svg");
    expect(["svg", "title", "desc", "g", "rect", "line", "polyline", "polygon", "circle", "text"]).toContain(local);
    expect(Object.values(attributes).map(({ value }) => value).join()).not.toMatch(/NaN|inf/);
  });
  parser.on("text", (text) => texts.push(text.trim()));
  parser.write(String(svg)).close();
  return texts;
}

test("saxes reads each kind of chart, with the user's words in it", async ({ app, page }) => {
  await app.open(own(RULE));
  expect(textsOf(await app.download(() => app.share("SVG")))).toEqual(expect.arrayContaining([NAME, LABELS[2], LABELS[4]]));
  for (const address of ["#/rommel", "#/crossfire", "#/multiplied-melee?values.open=true&same.open=true"]) {
    await app.open(address);
    for (const opener of await page.getByRole("button", { name: "Share this view" }).all()) await opener.click();
    const buttons = await page.getByRole("button", { name: "SVG", exact: true }).all();
    expect(buttons.length).toBeGreaterThan(1);
    for (const button of buttons) {
      expect(textsOf(await app.download(() => button.click())).filter(Boolean).length).toBeGreaterThan(5);
    }
  }
});
