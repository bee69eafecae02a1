// The deepest rules that the limits allow, in workers with little stack.
import { expect, own } from "./app.js";
import { test } from "./webkit.js";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at + 1)).join("");
const nested = (before, core, after) => (depth) => before.repeat(depth) + core + after.repeat(depth);

/** Each gives a rule of any depth, by another route. */
const DEEP = {
  brackets: nested("(", "d6", ")"),
  calls: nested("max(1, ", "d6", ")"),
  blocks: nested("(let r = ", "d2", "; r * r div r)"),
  branches: nested("if d2 == 1 then 0 else ", "1", ""),
  arms: nested("match d2 { 1 => 0, _ => ", "1", " }"),
  pools: nested("each([", "d2", "], r => r)"),
  loops: nested("(loop {a: 0} until a > 0 next {a: ", "d2", "}).a"),
  definitions: (depth) => `def f0 = d2\n${times(depth, (at) => `def f${at} = f${at - 1}\n`)}f${depth}`,
  arguments: (depth) => `def f0(x) = x + d2\n${times(depth, (at) => `def f${at}(x) = f${at - 1}(x) mod 3\n`)}f${depth}(d2)`,
  statistics: (depth) => `def f0 = d2\n${times(depth, (at) => `def f${at} = mean(f${at - 1}) + d2\n`)}f${depth}`,
  counts: (depth) => `def f0 = d2\n${times(depth, (at) => `def f${at} = (f${at - 1})d1\n`)}f${depth}`,
  names: (depth) => `let a0 = d2\n${times(depth, (at) => `let a${at} = a${at - 1} + 1\n`)}a${depth}`,
  "names read twice": (depth) => `let a0 = d2\n${times(depth, (at) => `let a${at} = (a${at - 1} * a${at - 1} + d2) mod 3\n`)}a${depth}`,
  conditions: (depth) => `let a = d6\n${times(depth, () => "given a > 1\n")}a`,
};

/** The greatest depth of each that the limits allow. */
const DEEPEST = {
  brackets: 119, calls: 118, blocks: 117, branches: 117, arms: 118, pools: 59, loops: 39, definitions: 497,
  arguments: 248, statistics: 165, counts: 248, names: 898, "names read twice": 299, conditions: 896,
};

const address = (rule, depth) => `${own(`title "Deep"\n${rule(depth)}`)}&working.open=true&roll.open=true&odds.trials=10`;

/** Runs in the page. Follows an address, and gives what it comes to. */
function follow(hash, done) {
  const text = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join("\n");
  const look = () => {
    if (document.getElementById("app").dataset.state === "working") return setTimeout(look, 20);
    done({ answer: text(".answer"), faults: text(".notice.fault, .work.stopped") });
  };
  addEventListener("hashchange", () => setTimeout(look), { once: true });
  location.hash = hash;
}

for (const [name, rule] of Object.entries(DEEP)) {
  test(`the deepest ${name} fit in Chromium's workers, which have 500 KB, and WebKit's 512 KB do not fail in silence`, async ({ app, page, webkit, baseURL }) => {
    await app.open(own("title 'Start'; d6"));
    const allowed = DEEPEST[name];
    for (const depth of [allowed, allowed + 1, 1024]) {
      const { answer, faults } = await page.evaluate(`new Promise((done) => (${follow})(${JSON.stringify(address(rule, depth))}, done))`);
      expect(faults, `at a depth of ${depth}`).toMatch(depth > allowed ? /limit/ : /^$|limit/);
      expect(answer !== "", `an answer at a depth of ${depth}`).toBe(depth === allowed);
    }

    // WebKit's interpreter takes about four times the stack.
    await webkit.open(baseURL + own("title 'Start'; d6"));
    const inWebKit = (depth) => webkit.driver.executeAsyncScript(follow, address(rule, depth));
    expect(await inWebKit(Math.min(allowed - 1, 50))).toEqual({ answer: expect.stringContaining(":"), faults: expect.stringMatching(/^$|limit/) });
    const { faults } = await inWebKit(allowed);
    expect(faults).toMatch(/^$|limit|nested more deeply than this browser/);
  });
}
