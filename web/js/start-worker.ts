// Passes requests to the wasm module that this worker is named for. The engine's two parts come from the page, compiled.
import { compile, link, start, type Glue } from "./module";

const CRASHED = "That was too much for the engine, which ran out of memory or met a fault of its own. Your rule is kept.";

let glue: Promise<Glue | undefined> | undefined;

Object.assign(globalThis, { reportProgress: (reply: Uint8Array) => postMessage(reply) });
addEventListener("hitcurve-not-loaded", () => postMessage(false));

onmessage = async ({ data }: MessageEvent<Uint8Array | WebAssembly.Module>) => {
  const isFirst = !glue;
  if (!glue) {
    glue = start(self.name, data instanceof Uint8Array ? compile(`${self.name}_bg.wasm`) : Promise.resolve(data)).catch(() => undefined);
    void glue.then((loaded) => postMessage(Boolean(loaded)));
  }
  const loaded = await glue;
  if (!loaded) return;
  if (!(data instanceof Uint8Array)) return isFirst || link(data);
  try {
    postMessage(loaded.answer(data));
  } catch {
    postMessage(CRASHED);
  }
};
