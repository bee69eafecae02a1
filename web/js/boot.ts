// Starts the page, or says why it cannot start.
import * as browser from "./browser";
import * as embed from "./embed";
import { compile, loadTheRest, start } from "./module";
import { Workers } from "./workers";

const THE_REST_AFTER = 1500;
const OFFLINE_EXTRAS_AFTER = 3000;
const NOT_LOADED = "Hitcurve could not be loaded. Check your connection and reload the page. Your link is still in the address bar.";
/** The pages whose first chart needs more than the first file. */
const NEEDS_THE_REST = /^#\/(v\d+-\w+\/)?(new|z\/|table|saved)/;

function fail(sentence: string): void {
  const message = Object.assign(document.createElement("p"), { className: "loading", role: "alert", textContent: sentence });
  document.getElementById("app")?.replaceChildren(message);
  browser.setState("error");
}

async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register("offline.js");
  const { active } = await navigator.serviceWorker.ready;
  setTimeout(() => active?.postMessage("fetch the rest"), OFFLINE_EXTRAS_AFTER);
}

/** Whatever can wait does not compete with the first chart. A failure here shows later, if it matters. */
async function afterTheFirstChart(root: HTMLElement): Promise<void> {
  const isEmbed = "embed" in root.dataset;
  const isWanted = new Promise((resolve) => {
    for (const event of ["pointermove", "pointerdown", "focusin"]) addEventListener(event, resolve, { once: true });
    const poll = () => (root.dataset.state === "working" ? setTimeout(poll, 100) : setTimeout(resolve, THE_REST_AFTER));
    if (!isEmbed) poll();
  });
  await isWanted;
  await Promise.allSettled([loadTheRest(), isEmbed || keepForOffline()]);
}

async function boot(root: HTMLElement): Promise<void> {
  if (typeof WebAssembly !== "object") {
    return fail("Hitcurve needs WebAssembly, which this browser lacks or has switched off. Try an up-to-date browser.");
  }
  addEventListener("hitcurve-not-loaded", () => fail(NOT_LOADED));
  try {
    const [workers, compiling] = [new Workers(), compile("app_bg.wasm")];
    const [app, module] = [await start("app", compiling), await compiling];
    const startWorker = (name: string, onMessage: () => void) => workers.start(name, name === "app" ? module : undefined, onMessage);
    Object.assign(globalThis, { hitcurve: { ...browser, ...embed, startWorker } });
    if (NEEDS_THE_REST.test(location.hash) && !("embed" in root.dataset)) await loadTheRest();
    app.startPage();
  } catch {
    return fail(NOT_LOADED);
  }
  await afterTheFirstChart(root);
}

const root = document.getElementById("app");
if (root) void boot(root);
