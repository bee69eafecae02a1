// Times the matchups and the fair prices of a list of units. Every time is in milliseconds.
import { readFileSync } from "node:fs";
import { medians, wholeProcess } from "./battles.js";
import { firstRun, link } from "./forms.js";
import { figure, head, row } from "./tables.js";

/** @typedef {import("@playwright/test").BrowserContext} Context */

const RUNS = 5;
const TEXT = readFileSync("crates/rulesets/dice/clash.dice", "utf8");
const [HEADER = "", ...EIGHT] = (TEXT.split('"""')[1] ?? "").trim().split("\n").map((line) => line.replaceAll(/, +/g, ","));

/** The same kinds with other prices and moves, so that no two fights are alike. @param {number} count */
function kinds(count) {
  const kind = (/** @type {number} */ at) => {
    const [name, points, move, ...rest] = (EIGHT[at % EIGHT.length] ?? "").split(",");
    const round = Math.floor(at / EIGHT.length);
    return [`${name} ${round + 1}`, Number(points) + round / 2, Number(move) + round, ...rest].join(",");
  };
  return [HEADER, ...Array.from({ length: count }, (_, at) => kind(at))].join("\n");
}

/** @param {(run: number) => Promise<number> | number} time */
const median = async (time) => figure((await medians(RUNS, time))[0] ?? NaN);

/** Runs in the page. Presses a button or types in a box, and gives the time until all work is done. @param {Element} element @param {string} [typed] */
async function timed(element, typed) {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  const done = new Promise((resolve) => new MutationObserver(() => root.dataset.state !== "working" && resolve(0)).observe(root, { attributes: true }));
  const start = performance.now();
  if (typed) Object.assign(element, { value: typed }).dispatchEvent(new Event("input", { bubbles: true }));
  else element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await done;
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** The tab that is left on the page of eight units. @param {Context} context */
async function eightUnits(context) {
  await firstRun(context, "#/clash", true);
  return /** @type {import("@playwright/test").Page} */ (context.pages()[0]);
}

/** The most memory that any tab's process has had, workers and all, in MB. Only Linux tells. @param {Context} context */
async function peakOfATab(context) {
  const { processInfo = [] } = (await (await context.browser()?.newBrowserCDPSession())?.send("SystemInfo.getProcessInfo")) ?? {};
  const peak = (/** @type {number} */ id) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1000;
  return process.platform === "linux" ? Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peak(id))) : NaN;
}

/** @param {Context} context */
export async function lists(context) {
  const natively = (/** @type {string[]} */ ...words) => median(() => wholeProcess(...words, "--format=json"));
  head("Work", "Browser", "Whole process");
  row("The table for eight kinds", await median(async () => (await firstRun(context, "#/clash", true)).all), await natively("matchups", "clash"));
  const prices = async () => (await eightUnits(context)).locator("[data-view=prices] .opener").evaluate(timed, undefined);
  row("Their fair prices", await median(prices), await natively("prices", "clash"));

  const tab = await eightUnits(context);
  const change = async (/** @type {number} */ run) => {
    const points = tab.locator(`[id="input-units[${run + 1},points]"]`);
    return points.evaluate(timed, String(Number(await points.inputValue()) + 1));
  };
  row("The table after one kind is changed", await median(change), "–");

  const units = kinds(40);
  const firstCells = async () => {
    await firstRun(context, "#/contest", true);
    const [tab, start] = [context.pages()[0], performance.now()];
    await tab?.goto(link("clash", { units }));
    await tab?.waitForSelector("[data-view=matchups] canvas");
    return performance.now() - start;
  };
  row("The first cells for 40 kinds", await median(firstCells), "–");
  row("The table for 40 kinds", await median(async () => (await firstRun(context, link("clash", { units }), true)).all), await natively("matchups", "clash", `--set=units=${units}`));
  console.log(`\nFor 40 kinds, the tab's process peaks at ${figure(await peakOfATab(context))} MB.`);
}
