// Finishes what Trunk has built: bundles the scripts, renders the manual, and puts every file that can change
// in one folder named for its contents, so that a page can only ever meet its own worker.
import { build, transform } from "esbuild";
import { Marked } from "marked";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { canSplit, split } from "./split.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const page = readFileSync(join(site, "index.html"), "utf8");
const ONLY_WHEN_NEEDED = /^(editor|reader|guide|reference)/;

/**
 * CodeMirror adds its styles in a <style> element, which the content security policy forbids,
 * but it can use a constructed sheet, which the policy allows.
 * @type {import("esbuild").Plugin}
 */
const constructedStyles = {
  name: "constructed-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /style-mod\.js$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const contents = source.replace("!root.head && root.adoptedStyleSheets", "root.adoptedStyleSheets");
      if (contents === source) throw new Error("style-mod has changed: see constructedStyles in web/build.js");
      return { contents };
    });
  },
};

/** @param {string[]} entryPoints @param {string} outdir @param {import("esbuild").BuildOptions} [options] */
function bundle(entryPoints, outdir, options) {
  return build({ entryPoints, outdir, entryNames: "[name]", bundle: true, minify: true, target: "es2022", ...options });
}

/** A document's examples open in the workbench, and its links stay inside the app. @param {string} name */
function manual(name) {
  const marked = new Marked({
    walkTokens(token) {
      if (token.type !== "link") return;
      token.href = token.href.replace(/^#/, `${name}.md#`).replace(/^(guide|reference)\.md#?/, "#/$1/");
      if (!token.href.startsWith("#/")) throw new Error(`docs/${name}.md links to ${token.href}, which the app lacks`);
    },
    renderer: {
      heading({ tokens, text, depth }) {
        const id = text.toLowerCase().replace(/[^a-z0-9 -]/g, "").replaceAll(" ", "-");
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      code({ text, lang }) {
        const shown = `<pre><code>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</code></pre>`;
        const source = encodeURIComponent(text).replace(/[.!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
        return lang === "dice" ? `${shown}<p class="try"><a href="#/new?src=${source}">Open in the workbench</a></p>` : shown;
      },
    },
  });
  return marked.parse(readFileSync(`docs/${name}.md`, "utf8"), { async: false });
}

/** Lets the page supply the stand-ins for the functions that are in rest.wasm. @param {string} path */
async function withPlaceholders(path) {
  const glue = readFileSync(path, "utf8");
  const patched = glue.replaceAll("= __wbg_get_imports();", "= { ...__wbg_get_imports(), placeholder: globalThis.placeholders };");
  if (patched === glue) throw new Error("wasm-bindgen has changed: see withPlaceholders in web/build.js");
  writeFileSync(path, (await transform(patched, { minify: true, format: "esm" })).code);
}

/** @param {string} folder @param {string} loose The assets. @param {boolean} isSplit */
async function finish(folder, loose, isSplit = false) {
  const options = { loader: /** @type {const} */ ({ ".svg": "dataurl" }), plugins: [constructedStyles], define: { IS_SPLIT: String(isSplit) } };
  await bundle(["web/js/boot.ts", "web/js/editor.ts", "web/js/start-worker.ts", "web/style/style.css"], loose, { format: "esm", ...options });
  const names = readdirSync(loose).sort();
  const hash = names.reduce((hash, name) => hash.update(readFileSync(join(loose, name))), createHash("sha256").update(page));
  const assets = `v-${hash.digest("hex").slice(0, 12)}/`;
  renameSync(loose, join(folder, assets));

  const index = page.replaceAll("%ASSETS%", assets).replaceAll("%SITE%", process.env.HITCURVE_URL?.replace(/\/?$/, "/") ?? "");
  writeFileSync(join(folder, "index.html"), index);
  writeFileSync(join(folder, "embed.html"), index.replace("<html", '<html class="embedded"').replace('id="app"', 'id="app" data-embed').replace(/<link rel="manifest".*>/, ""));
  cpSync("web/static", folder, { recursive: true });

  const paths = (/** @type {boolean} */ isLate) => names.filter((name) => ONLY_WHEN_NEEDED.test(name) === isLate).map((name) => assets + name);
  const files = { version: assets, first: ["index.html", "embed.html", "icon.svg", ...paths(false)], later: paths(true) };
  await bundle(["web/js/fit.ts", "web/js/offline.ts"], folder, { define: { FILES: JSON.stringify(files) } });
}

const loose = join(site, "loose");
mkdirSync(loose);
for (const name of readdirSync(site).filter((name) => /\.(js|wasm)$/.test(name))) {
  renameSync(join(site, name), join(loose, name));
}
for (const name of ["guide", "reference"]) writeFileSync(join(loose, `${name}.html`), manual(name));
await withPlaceholders(join(loose, "app.js"));
if (canSplit) await split(loose, finish);
else console.warn("hitcurve: without Chromium and Binaryen's wasm-split, the site works but its first load is twice the size.");
await finish(site, loose, canSplit);
