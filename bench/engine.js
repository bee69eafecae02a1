// Times the engine in a browser's worker, natively, and against its peers. Every time is in milliseconds.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { figure, head, row } from "./tables.js";

/** @typedef {import("@playwright/test").BrowserContext} Context */
/** @typedef {{ name: string, source: string, results: [{ mean: string, p: Record<string, string> }] }} Workload */

const PEER_CAP = 20_000;
const ICEPOOL = `
import sys, time, icepool
from fractions import Fraction
from functools import cache
from icepool import Die, Reroll, d3, d6, d10, d20, d100
form, start = sys.stdin.read(), time.perf_counter()
exec(form)
print(time.perf_counter() - start, Fraction(answer))`;

const json = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * Runs in the worker. The first run, then the best of those that fit in a second or two.
 * @param {{ source: string, stage: number, most: number }} job
 */
function timed({ source, stage, most }) {
  /** @type {{ probe(source: string, stage: number): string, memory: WebAssembly.Memory }} */
  const { probe, memory } = Reflect.get(globalThis, "engine");
  const times = [];
  const began = performance.now();
  let output = "";
  while (times.length < Math.min(most, 3) || (times.length < most && performance.now() - began < 1000)) {
    const start = performance.now();
    output = probe(source, stage);
    times.push(performance.now() - start);
  }
  return { first: times[0] ?? NaN, best: Math.min(...times), output, bytes: memory.buffer.byteLength };
}

/** Runs in the worker. @param {boolean} rehearses */
async function load(rehearses) {
  const glue = await import(new URL("/probe/probe.js", location.origin).href);
  const { memory } = await glue.default();
  for (let act = 0; rehearses && glue.rehearse(act); ) act++;
  // The probe has a few functions of its own, such as those that read its link and print its figures.
  for (const stage of [2, 3]) glue.probe("#/new?src=1&a=1", stage);
  Object.assign(globalThis, { engine: { probe: glue.probe, memory } });
}

/** A new worker with the module of bench/probe, which is built and started as the site's is. @param {Context} context */
export async function freshWorker(context, rehearses = true) {
  await Promise.all(context.pages().map((page) => page.close()));
  const page = await context.newPage();
  await page.goto("probe/index.html");
  const starting = page.waitForEvent("worker");
  await page.evaluate(() => void Reflect.set(globalThis, "worker", new Worker("probe.js", { type: "module" })));
  const worker = await starting;
  await worker.evaluate(load, rehearses);
  /** @param {string} source @param {number} stage */
  return (source, stage, most = 200) => worker.evaluate(timed, { source, stage, most });
}

/** @param {string} source @param {number} stage @param {number} runs */
export function native(source, stage, runs) {
  const { stdout } = spawnSync("target/release/examples/probe", [String(stage), String(runs)], { input: source, encoding: "utf8", maxBuffer: 1e9 });
  const [seconds, bytes] = stdout.split(/\s/, 2).map(Number);
  return { best: 1000 * Number(seconds), bytes: Number(bytes), output: stdout.slice(stdout.indexOf("\n") + 1).trimEnd() };
}

/** @param {string} output @param {Workload} workload */
function check(output, { name, results: [{ mean, p }] }) {
  const found = Object.fromEntries(output.split("\n").map((line) => line.split("\t")));
  assert.equal(found.mean, mean, name);
  if (Object.keys(found).length > 2) for (const [outcome, chance] of Object.entries(p)) assert.equal(found[outcome], chance, name);
}

/** The best of three fresh processes, in its fastest form. @param {string[]} command @param {string[]} forms @param {(mean: string) => boolean} isRight */
function peer([program = "", ...options], forms, isRight) {
  let best = Infinity;
  for (const input of forms) {
    for (let run = 0; run < 3; run++) {
      const { status, stdout } = spawnSync(program, options, { input, encoding: "utf8", timeout: PEER_CAP });
      if (status !== 0) break;
      const [seconds, mean = ""] = stdout.trim().split(" ");
      assert(isRight(mean), `${program} is wrong on ${input}`);
      best = Math.min(best, 1000 * Number(seconds));
      if (Number(seconds) > 2) break;
    }
  }
  return best;
}

/** @param {Context} context */
export async function engine(context) {
  const [/** @type {Workload[]} */ workloads, peers, ratios] = [json("tests/cases/speed.json"), json("bench/peers.json"), /** @type {number[][]} */ ([])];
  const checker = await freshWorker(context);
  for (const workload of workloads) [await checker(workload.source, 1, 1), native(workload.source, 1, 1)].forEach(({ output }) => check(output, workload));
  head("Workload", "Browser", "First run", "Native", "Icepool", "Eurydice", "Lead", "Hand-over");
  for (const { name, source, results: [{ mean }] } of workloads) {
    const [top = 0n, bottom = 1n] = mean.split("/").map(BigInt);
    const icepool = peer([process.env.ICEPOOL_PYTHON ?? "python3", "-c", ICEPOOL], peers[name].icepool, (own) => own === mean);
    const eurydice = peer(["target/peers/release/time-eurydice"], peers[name].eurydice, (own) => Math.abs(Number(own) - Number((top * 10n ** 12n) / bottom) / 1e12) < 1e-6);
    const run = await freshWorker(context);
    const [solved, handed] = [await run(source, 0), await run(source, 2, 20)];
    const leads = [solved.best, solved.first].map((own) => Math.min(icepool, eurydice) / own);
    ratios.push(leads);
    const times = [solved.best, solved.first, native(source, 0, 20).best, icepool, eurydice].map(figure);
    row(`\`${name}\``, ...times, `${figure(leads[0] ?? NaN)}×`, figure(Math.max(0, handed.best - solved.best)));
  }
  const mean = (/** @type {number} */ at) => figure(Math.exp(ratios.reduce((sum, leads) => sum + Math.log(leads[at] ?? NaN), 0) / ratios.length));
  console.log(`\nGeometric mean of the lead: ${mean(0)}×, or ${mean(1)}× on first runs.`);
}

/** @param {Context} context @param {[string, string][]} jobs @param {boolean} areRefused */
async function timeAndMemory(context, jobs, areRefused) {
  head("Job", "Browser, ms", "Browser, MB", "Native, ms", "Native, MB");
  for (const [name, source] of jobs) {
    const runs = [await (await freshWorker(context))(source, 0, 1), native(source, 0, 1)];
    row(name, ...runs.flatMap(({ best, bytes, output }) => [figure(best) + (output.startsWith("error") === areRefused ? "" : ` (${output || "no refusal"})`), Math.round(bytes / 1e6)]));
  }
}

/** @param {Context} context */
export function large(context) {
  return timeAndMemory(context, Object.entries(json("bench/large.json")), false);
}

/** @param {Context} context */
export function refusals(context) {
  /** @type {{ name: string, parts: (string | [string, number])[] }[]} */
  const cases = json("tests/cases/hostile.json");
  return timeAndMemory(context, cases.map(({ name, parts }) => [name, parts.map((part) => (Array.isArray(part) ? part[0].repeat(part[1]) : part)).join("")]), true);
}
