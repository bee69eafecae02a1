// A page object. Every test also fails on a console error, or on a request to another origin.
import { test as base, expect } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";

export { expect };
export const RULESETS = readdirSync("crates/rulesets/dice").map((name) => name.replace(".dice", ""));
export const own = (source) => `#/new?src=${encodeURIComponent(source)}`;

export class App {
  constructor(page) {
    this.page = page;
    this.root = page.locator("#app");
    this.editor = page.getByRole("textbox", { name: "The rule's text" });
    this.dialog = page.getByRole("dialog");
  }

  async open(address, state = "ready") {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.settles(state);
  }

  settles(state = "ready") {
    return expect(this.root).toHaveAttribute("data-state", state);
  }

  field(label, within = this.page) {
    return within.getByLabel(label, { exact: true }).first();
  }

  async set(label, value, within) {
    const field = this.field(label, within);
    if (typeof value === "boolean") await field.setChecked(value);
    else if ((await field.evaluate((element) => element.tagName)) === "SELECT") await field.selectOption({ label: value });
    else await field.fill(value);
  }

  click(name, within = this.page) {
    return within.getByRole("button", { name, exact: true }).first().click();
  }

  unfold(heading, within = this.page) {
    return within.locator("summary", { hasText: heading }).first().click();
  }

  view(id) {
    return this.page.locator(`[data-view="${id}"]`);
  }

  async openView(id) {
    await this.view(id).locator(".opener").click();
    await this.settles();
    return this.view(id);
  }

  async addView(name) {
    await this.set("Add a view", name);
    await this.settles();
    return this.page.locator("[data-view]").last();
  }

  /** The answer's figures start with these fractions. */
  answers(...fractions) {
    const figures = () => this.page.locator(".answer [data-exact]").evaluateAll((all) => all.map((figure) => figure.dataset.exact));
    return expect.poll(async () => (await figures()).slice(0, fractions.length)).toEqual(fractions);
  }

  async write(source) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(source);
  }

  async download(click) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), click()]);
    return readFileSync(await download.path());
  }
}

export function isDrawn(canvas) {
  const colours = (element) => new Set(new Uint32Array(element.getContext("2d").getImageData(0, 0, element.width, element.height).data.buffer)).size;
  return expect.poll(() => canvas.evaluate(colours)).toBeGreaterThan(50);
}

/** A server of the test's own, on another loopback origin. */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

export const test = base.extend({
  allowsErrors: [false, { option: true }],
  app: async ({ page, allowsErrors }, use) => {
    const problems = [];
    page.on("console", (message) => message.type() === "error" && !allowsErrors && problems.push(message.text()));
    page.on("pageerror", (error) => !allowsErrors && problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(`an alert: ${dialog.message()}`));
    page.context().on("request", (request) => !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && problems.push(request.url()));
    await use(new App(page));
    expect(problems).toEqual([]);
  },
});
