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
  const { serviceWorker } = navigator;
  const fetchTheRest = () => setTimeout(() => serviceWorker.controller?.postMessage("fetch the rest"), OFFLINE_EXTRAS_AFTER);
  serviceWorker.addEventListener("controllerchange", fetchTheRest);
  await serviceWorker.register("offline.js");
  fetchTheRest();
}

/** Whatever can wait does not compete with the first chart, and in an embed it waits for the reader's hand. */
function untilWanted(root: HTMLElement, isEmbed: boolean): Promise<unknown> {
  return new Promise((resolve) => {
    for (const event of ["pointermove", "pointerdown", "focusin"]) addEventListener(event, resolve, { once: true });
    const poll = () => (root.dataset.state === "working" ? setTimeout(poll, 100) : setTimeout(resolve, THE_REST_AFTER));
    if (!isEmbed) poll();
  });
}

/** A sandbox refuses the very question. */
function isServedFromCache(): boolean {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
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
    const isEmbed = "embed" in root.dataset;
    const load = async () => workers.shareTheRest(await loadTheRest());
    // A load at first use bypasses the offline cache.
    const isWantedNow = isServedFromCache() || (!isEmbed && NEEDS_THE_REST.test(location.hash));
    if (isWantedNow) await load();
    app.startPage();
    await untilWanted(root, isEmbed);
    // A failure here shows later, if it matters.
    await Promise.allSettled([isWantedNow || load(), isEmbed || keepForOffline()]);
  } catch {
    fail(NOT_LOADED);
  }
}

const root = document.getElementById("app");
if (root) void boot(root);
