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

const WEAPONS = "name,models,attacks,skill,strength,ap,damage,melee,blast,melta,sustained,lethal,devastating,hit_reroll";
const LOADOUTS = [
  ["Rifle,9,2,3,4,1,1,false,false,0,0,false,false,Ones", "Launcher,1,D6,3,4,0,1,false,true,0,0,false,false,None", "Knife,10,3,3,4,0,1,true,false,0,0,false,false,None"],
  ["Pistol,5,1,3,4,1,1,false,false,0,0,false,false,None", "Great axe,4,4,3,6,2,2,true,false,0,1,false,false,None", "Hammer,1,3,4,8,2,2,true,false,0,0,false,true,None"],
  ["Fusion gun,4,1,3,9,4,D6,false,false,2,0,false,false,Failures", "Fists,4,3,3,4,0,1,true,false,0,0,false,false,None"],
  ["Main gun,1,D6+3,4,10,1,3,false,true,0,0,true,false,None", "Lance,1,2,4,12,3,D6+1,false,false,0,0,false,false,None", "Heavy gun,2,3,4,5,1,2,false,false,0,1,false,false,None", "Tracks,1,6,4,7,0,1,true,false,0,0,false,false,None"],
  ["Spitter,20,1,4,5,0,1,false,false,0,0,true,false,None", "Claws,20,1,4,3,0,1,true,false,0,0,false,false,None"],
];

/** Five kinds of unit, with a strength that goes up each time round, so that no two are alike. @param {number} count */
function armyOf(count) {
  const names = Array.from({ length: count }, (_, at) => `Unit ${at + 1}`);
  const stronger = (/** @type {string} */ weapon, /** @type {number} */ by) => weapon.split(",").map((cell, at) => (at === 4 ? Number(cell) + by : cell)).join(",");
  const weapons = names.flatMap((name, at) => (LOADOUTS[at % LOADOUTS.length] ?? []).map((weapon) => `${name},${stronger(weapon, Math.floor(at / LOADOUTS.length))}`));
  return { units: ["name,points", ...names.map((name, at) => `${name},${100 + 10 * at}`)].join("\n"), weapons: [`unit,${WEAPONS}`, ...weapons].join("\n"), us: "Unit 1" };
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

/** Runs in the page, since Playwright's own waiting looks only twice a second. @param {string} hash */
async function untilTheFirstCells(hash) {
  const start = performance.now();
  location.hash = hash;
  while (!document.querySelector("[data-view=matchups] canvas")) await new Promise(requestAnimationFrame);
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
    return (await context.pages()[0]?.evaluate(untilTheFirstCells, link("clash", { units }))) ?? NaN;
  };
  row("The first cells for 40 kinds", await median(firstCells), "–");
  row("The table for 40 kinds", await median(async () => (await firstRun(context, link("clash", { units }), true)).all), await natively("matchups", "clash", `--set=units=${units}`));
  const army = armyOf(15);
  for (const edition of ["11th", "10th"]) {
    const settings = { ...army, edition };
    const inTheBrowser = async () => (await firstRun(context, link("warhammer-army", settings), true)).all;
    row(`15 units against 6 targets, in the ${edition}`, await median(inTheBrowser), await natively("matchups", "warhammer-army", ...Object.entries(settings).map(([key, value]) => `--set=${key}=${value}`)));
  }
  console.log(`\nFor 40 kinds, the tab's process peaks at ${figure(await peakOfATab(context))} MB.`);
}
