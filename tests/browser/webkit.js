// WebKit, the engine of Safari, driven through WebKitGTK's WebDriver server.
import { spawn } from "node:child_process";
import { Builder, By, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { miniBrowserPath } from "../../scripts/browsers.js";
import { test as base } from "./app.js";

const PATIENCE = 60_000;

/** As little as Safari has given its workers. */
const STACK_BYTES = 512 * 1024;

async function startWebKit() {
  const port = await findFreePort();
  const env = { ...process.env, JSC_maxPerThreadStackUsage: String(STACK_BYTES) };
  const server = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE);
  const options = { browserName: "MiniBrowser", "webkitgtk:browserOptions": { binary: miniBrowserPath, args: ["--automation"] } };
  const driver = await new Builder().usingServer(url).withCapabilities(options).build();
  const find = (selector) => driver.wait(until.elementLocated(selector.startsWith("/") ? By.xpath(selector) : By.css(selector)), PATIENCE);
  return {
    driver,
    find,
    async open(address) {
      await driver.get("about:blank");
      await driver.get(address);
      await find("#app:not([data-state=working])");
    },
    click: async (name) => (await find(`//button[normalize-space()='${name}']`)).click(),
    text: (selector) => driver.executeScript((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join("\n"), selector),
    async stop() {
      await driver.quit().catch(() => undefined);
      process.kill(-server.pid);
    },
  };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webkit: [async ({}, use) => {
    const webkit = await startWebKit();
    await use(webkit);
    await webkit.stop();
  }, { scope: "worker" }],
});
