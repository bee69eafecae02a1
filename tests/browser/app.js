// A page object. Every test also fails on a console error, or on a request to another origin.
import { test as base, expect } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

export { expect };
export const RULESETS = readdirSync("crates/rulesets/dice").map((name) => name.replace(".dice", ""));
/** A built-in page's text, which stands below the header of its file. */
export const textOf = (/** @type {string} */ id) => readFileSync(`crates/rulesets/dice/${id}.dice`, "utf8").replace(/^[^]*?\n\n/, "");
export const own = (/** @type {string} */ source) => `#/new?src=${encodeURIComponent(source)}`;

export class App {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.root = page.locator("#app");
    this.editor = page.getByRole("textbox", { name: "The rule's text" });
    this.dialog = page.getByRole("dialog");
  }

  /** @param {string} address */
  async open(address, state = "ready") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.settles(state);
  }

  settles(state = "ready") {
    return expect(this.root).toHaveAttribute("data-state", state);
  }

  /** @param {string} label @param {Page | Locator} within */
  field(label, within = this.page) {
    return within.getByLabel(label, { exact: true }).first();
  }

  /** @param {string} label @param {string | boolean} value @param {Page | Locator} [within] */
  async set(label, value, within) {
    const row = (within ?? this.page).getByRole("group", { name: label, exact: true }).first();
    const field = this.field(label, within);
    await row.or(field).first().waitFor();
    if (await row.count()) await this.click(String(value), row);
    else if (typeof value === "boolean") await field.setChecked(value);
    else if ((await field.evaluate((element) => element.tagName)) === "SELECT") await field.selectOption({ label: value });
    else await field.fill(value);
  }

  /** @param {string} name @param {Page | Locator} within */
  click(name, within = this.page) {
    return within.getByRole("button", { name, exact: true }).first().click();
  }

  /** Presses one of a view's ways to share it. @param {string} name @param {Page | Locator} within */
  async share(name, within = this.page) {
    const opener = within.getByRole("button", { name: "Share this view" }).first();
    if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
    await this.click(name, within);
  }

  /** @param {string} heading @param {Page | Locator} within */
  unfold(heading, within = this.page) {
    return within.locator(":not(.about) > summary", { hasText: heading }).first().click();
  }

  /** @param {string} id */
  view(id) {
    return this.page.locator(`[data-view="${id}"]`);
  }

  /** @param {string} id */
  async openView(id) {
    if (!(await this.view(id).isVisible())) await this.click("More…");
    await this.view(id).locator(".opener").click();
    await this.settles();
    return this.view(id);
  }

  /** Puts a what-if on the form. @param {number} number */
  chooseWhatIf(number) {
    return this.page.locator(`.variants .if${number}`).click();
  }

  /** @param {string} name */
  async addView(name) {
    if (!(await this.page.locator(".adder").isVisible())) await this.click("More…");
    await this.page.getByLabel("Another question").selectOption({ label: name });
    await this.settles();
    return this.page.locator(".view").last();
  }

  /** The answer's figures start with these fractions. @param {string[]} fractions */
  answers(...fractions) {
    const figures = () => this.page.locator(".answer [data-exact]").evaluateAll((all) => all.map((figure) => figure.dataset.exact));
    return expect.poll(async () => (await figures()).slice(0, fractions.length)).toEqual(fractions);
  }

  /** @param {string} source */
  async write(source) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(source);
  }

  /** @param {() => Promise<unknown>} click */
  async download(click) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), click()]);
    return readFileSync(await download.path());
  }
}

/** @param {Locator} canvas */
export function isDrawn(canvas) {
  const colours = (/** @type {HTMLCanvasElement} */ element) => {
    const pixels = element.getContext("2d")?.getImageData(0, 0, element.width, element.height).data.buffer;
    return pixels ? new Set(new Uint32Array(pixels)).size : 0;
  };
  return expect.poll(() => canvas.evaluate(colours)).toBeGreaterThan(50);
}

/** A server of the test's own, on another loopback origin. @param {import("node:http").RequestListener} handler */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}

/** @type {import("@playwright/test").Fixtures<{ allowsErrors: boolean, app: App }, object, { page: Page }>} */
const fixtures = {
  allowsErrors: [false, { option: true }],
  app: async ({ page, allowsErrors }, use) => {
    /** @type {string[]} */
    const problems = [];
    page.on("console", (message) => message.type() === "error" && !allowsErrors && problems.push(message.text()));
    page.on("pageerror", (error) => !allowsErrors && problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(`an alert: ${dialog.message()}`));
    page.context().on("request", (request) => !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && problems.push(request.url()));
    await use(new App(page));
    expect(problems).toEqual([]);
  },
};

export const test = base.extend(fixtures);
