// Writes a real page for each built-in, with its form, answer and first chart, a picture for link previews, and the sitemap.
import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { escapeUTF8 } from "entities";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { instance, withPages } from "./snapshot.js";

/** @typedef {{ svg(view: string | undefined, place: number, width: number, isDark: boolean): string | undefined, picture(): string | undefined }} Charts */

/** The screens that charts are drawn for, and the widths that they have there. web/style/still.css picks one. */
const SCREENS = { narrow: { width: 375, card: 329, glance: 355 }, wide: { width: 1280, card: 814, glance: 814 } };
const USUAL_FORM = 320;
const BROAD_CARD = 550;
const PICTURE_WIDTH = 1200;
const FONTS = [400, 700].map((weight) => `node_modules/@fontsource/roboto/files/roboto-latin-${weight}-normal.woff2`);
const NO_SCRIPTS = '<noscript><p class="notice">These figures are for the starting values. Changing them needs JavaScript, which is switched off.</p></noscript>';

/** On the wide screen, a form with rows leaves its charts less room. web/style/study.css has these figures. @param {Element} box */
function cardWidth(box) {
  const study = box.closest(".study");
  const rows = 16 * Number(/\d+/.exec(study?.getAttribute("style") ?? "")?.[0]);
  return study?.classList.contains("broad") ? BROAD_CARD : SCREENS.wide.card - Math.max(0, rows - USUAL_FORM);
}

/** Gives a chart's box its height on each screen and, if it `isDrawn`, its pictures.
 * @param {Element} box @param {Charts} charts @param {boolean} isDrawn */
function fill(box, charts, isDrawn) {
  const card = box.closest("[data-view]");
  const view = card?.getAttribute("data-view") ?? undefined;
  const place = card ? [...card.querySelectorAll(".chart")].indexOf(box) : 0;
  const heights = [];
  const pictures = [];
  for (const [screen, widths] of Object.entries(SCREENS).filter(([screen]) => view || screen === "narrow")) {
    for (const theme of ["light", "dark"]) {
      const width = screen === "wide" ? cardWidth(box) : view ? widths.card : widths.glance;
      const svg = charts.svg(view, place, width, theme === "dark") ?? "";
      pictures.push(svg.replace("<svg", `<svg class="${screen} ${theme}" preserveAspectRatio="xMinYMin"`));
      if (theme === "light") heights.push(`--${screen}: ${/height="([\d.]+)"/.exec(svg)?.[1]}px`);
    }
  }
  box.setAttribute("style", heights.join("; "));
  box.innerHTML = isDrawn ? pictures.join("") : "";
}

/** The wide page, with what a phone has in its place. @param {HTMLElement} wide @param {HTMLElement} narrow @param {Charts} charts */
function merged(wide, narrow, charts) {
  wide.querySelector(".glance")?.replaceWith(narrow.querySelector(".glance") ?? "");
  const [beside, above] = [wide, narrow].map((page) => page.querySelector(".inputs"));
  beside?.classList.add("wide-only");
  above?.classList.add("narrow-only");
  beside?.after(above ?? "");
  for (const hidden of wide.querySelectorAll("[hidden]")) hidden.replaceChildren();
  const first = wide.querySelector(".card .chart");
  for (const box of wide.querySelectorAll(".chart")) fill(box, charts, box === first || !box.closest(".card"));
  return wide.innerHTML.replaceAll("<!---->", "");
}

/** @param {string} index @param {string} id @param {string} address @param {HTMLElement} root @param {string} body */
function page(index, id, address, root, body) {
  const title = escapeUTF8(root.querySelector("h1")?.textContent ?? "");
  const answer = escapeUTF8(root.querySelector(".answer p")?.textContent ?? "");
  return index
    .replace(/ (href|src)="/g, ' $1="../')
    .replace(/<title>.*<\/title>/, () => `<title>${title} – Hitcurve</title>`)
    .replace(/(og:title" content=")[^"]*/, (_, tag) => tag + title)
    .replace(/(description" content=")[^"]*/g, (_, tag) => tag + answer)
    .replace(/(og:image" content=")[^"]*/, (_, tag) => `${tag}${address && `${address}${id}/`}card.png`)
    .replace('id="app"', 'id="app" class="behind"')
    .replace("</body>", () => `<div id="still">${NO_SCRIPTS}${body}</div></body>`);
}

/** @param {string} svg */
function png(svg) {
  const font = { fontBuffers: FONTS.map((path) => new Uint8Array(readFileSync(path))), sansSerifFamily: "Roboto", defaultFontFamily: "Roboto" };
  return new Resvg(svg, { font, fitTo: { mode: "width", value: PICTURE_WIDTH } }).render().asPng();
}

/** @param {string} site @param {string} assets @param {string} index The home page. @param {string} address The site's, if it is known. */
export async function writeStills(site, assets, index, address) {
  const tools = await instance(join(site, assets), "tools");
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  await withPages(join(site, assets), tools, async (open) => {
    for (const id of /** @type {string[]} */ (tools.builtIn(false))) {
      const [wide, narrow] = [await open(id, SCREENS.wide.width), await open(id, SCREENS.narrow.width)];
      const charts = /** @type {Charts} */ (new tools.Charts(id));
      mkdirSync(join(site, id));
      writeFileSync(join(site, id, "index.html"), page(index, id, address, wide, merged(wide, narrow, charts)));
      writeFileSync(join(site, id, "card.png"), png(charts.picture() ?? ""));
    }
  });
  const paths = ["", .../** @type {string[]} */ (tools.builtIn(true)).map((id) => `${id}/`)];
  const entries = paths.map((path) => `<url><loc>${escapeUTF8((address || "./") + path)}</loc></url>\n`).join("");
  writeFileSync(join(site, "sitemap.xml"), `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</urlset>\n`);
}
