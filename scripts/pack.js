// Packs dist/ as an archive, and weighs the first load. tests/browser/load.spec.js holds that to its budget.
import { zipSync } from "fflate";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const FIRST_LOAD = /^(index\.html|icon\.svg|v-\w+\/(app|start-worker|boot|check|style)[._])/;

const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => statSync(`dist/${path}`).isFile());
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(`dist/${path}`)]));
mkdirSync("target", { recursive: true });
writeFileSync("target/hitcurve-site.zip", zipSync(files));

const load = Object.entries(files).reduce((sum, [path, bytes]) => sum + (FIRST_LOAD.test(path) ? gzipSync(bytes).length : 0), 0);
console.log(`hitcurve: the site is in dist/ and target/hitcurve-site.zip. The first load is ${Math.round(load / 1000)} KB, gzipped.`);
