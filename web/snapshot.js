// Runs the app itself with no browser, so that a still page has just the elements that the live one will have.
import { GlobalRegistrator } from "@happy-dom/global-registrator";
import { trackState } from "./js/state.js";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

const MOST_MILLISECONDS = 60_000;

let instances = 0;

/** A new instance of one of the site's wasm modules. @param {string} folder @param {string} name */
export async function instance(folder, name) {
  const glue = await import(`${pathToFileURL(`${folder}/${name}.js`).href}?${instances++}`);
  await glue.default({ module_or_path: readFileSync(`${folder}/${name}_bg.wasm`) });
  return glue;
}

/** What web/js does for the page, as far as a first view of it needs. Any other chore does nothing.
 * @param {string} id @param {{ answer(request: Uint8Array, onProgress: () => void): Uint8Array }} engine @param {HTMLElement} root */
function chores(id, engine, root) {
  const states = trackState(root);
  const own = {
    ...states,
    fragment: () => `#/${id}`,
    cores: () => 1,
    fetchPages: async (/** @type {string[]} */ files) => files.map((file) => readFileSync(`crates/rulesets/${file.includes(".") ? "library/games" : "dice"}/${file}.dice`, "utf8")),
    storedKeys: () => [],
    watchSize: () => () => {},
    /** @param {string} _ @param {() => void} onLoaded @param {(reply: Uint8Array) => void} onReply */
    startWorker(_, onLoaded, onReply) {
      setTimeout(onLoaded);
      return { send: (/** @type {Uint8Array} */ request) => setTimeout(() => onReply(engine.answer(request, () => {}))), end() {} };
    },
  };
  return new Proxy(own, { get: (target, name) => Reflect.get(target, name) ?? (() => undefined) });
}

/** A control's state is a property, which HTML does not hold. @param {HTMLElement} root */
function writeStatesAsAttributes(root) {
  for (const input of root.querySelectorAll("input")) {
    if (input.type === "checkbox") input.toggleAttribute("checked", input.checked);
    else input.setAttribute("value", input.value);
  }
  for (const box of root.querySelectorAll("textarea")) box.textContent = box.value;
}

/**
 * Gives `use` a function that opens a built-in page at some width, and gives its elements once it is worked out.
 * @param {string} folder
 * @param {Parameters<typeof chores>[1]} engine
 * @param {(open: (id: string, width: number) => Promise<HTMLElement>) => Promise<void>} use
 */
export async function withPages(folder, engine, use) {
  const { Response, TransformStream, AbortController } = globalThis;
  GlobalRegistrator.register();
  // The app fetches its parts, as streams, which only Node's own classes have.
  const fetch = async (/** @type {string} */ address) => new Response(readFileSync(fileURLToPath(address)));
  Object.assign(globalThis, { Response, TransformStream, AbortController, fetch });
  // wasm-bindgen finds the window by asking whether the global object is one.
  Object.defineProperty(Window, Symbol.hasInstance, { value: (/** @type {unknown} */ object) => object === globalThis });
  // Happy DOM falls back on a list's second option whenever a later one is chosen, so the app's own word is kept.
  Object.defineProperty(HTMLOptionElement.prototype, "selected", {
    /** @this {HTMLOptionElement} @param {boolean} isChosen */
    set(isChosen) {
      this.toggleAttribute("selected", isChosen);
    },
  });
  await use(async (id, width) => {
    Reflect.get(globalThis, "happyDOM").setViewport({ width });
    const root = document.body.appendChild(document.createElement("div"));
    Reflect.set(globalThis, "hitcurve", chores(id, engine, root));
    (await instance(folder, "app")).startPage(root, false, () => {});
    const deadline = Date.now() + MOST_MILLISECONDS;
    while (root.dataset.state !== "ready") {
      if (root.dataset.state === "error" || Date.now() > deadline) throw new Error(`The page ${id} does not open: ${root.textContent}`);
      await new Promise((resume) => setTimeout(resume, 10));
    }
    writeStatesAsAttributes(root);
    root.remove();
    // The app lives on, and would lay its own elements out again for the next width.
    return /** @type {HTMLElement} */ (root.cloneNode(true));
  });
  await GlobalRegistrator.unregister();
}
