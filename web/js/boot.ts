// Starts the page, or says why it cannot start.
import * as browser from "./browser";
import * as embed from "./embed";
import { startWorker, warmWorker } from "./workers";

const OFFLINE_EXTRAS_AFTER = 3000;

function fail(sentence: string): void {
  const message = Object.assign(document.createElement("p"), { className: "loading", role: "alert", textContent: sentence });
  document.getElementById("app")?.replaceChildren(message);
  browser.setState("error");
}

/** Waits for the first chart, so as not to compete with it. */
async function keepForOffline(root: HTMLElement): Promise<void> {
  while (root.dataset.state === "working") await new Promise((resume) => setTimeout(resume, 100));
  await navigator.serviceWorker.register("offline.js");
  const { active } = await navigator.serviceWorker.ready;
  setTimeout(() => active?.postMessage("fetch the rest"), OFFLINE_EXTRAS_AFTER);
}

async function start(root: HTMLElement): Promise<void> {
  if (typeof WebAssembly !== "object") {
    return fail("Hitcurve needs WebAssembly, which this browser lacks or has switched off. Try an up-to-date browser.");
  }
  Object.assign(globalThis, { hitcurve: { ...browser, ...embed, startWorker } });
  warmWorker();
  try {
    const app = (await import(browser.asset("app.js"))) as { default(options: object): Promise<unknown> };
    await app.default({ module_or_path: browser.asset("app_bg.wasm") });
  } catch {
    return fail("Hitcurve could not be loaded. Check your connection and reload the page. Your link is still in the address bar.");
  }
  // Where there can be no service worker, the site still works online.
  if (!("embed" in root.dataset)) await keepForOffline(root).catch(() => undefined);
}

const root = document.getElementById("app");
if (root) void start(root);
