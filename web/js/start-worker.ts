// Loads the wasm module that this worker is named for, and passes requests to it.
declare function importScripts(url: string): void;
declare const wasm_bindgen: { (options: object): Promise<unknown>; answer(request: Uint8Array): Uint8Array };

const CRASHED = "That was too much for the engine, which ran out of memory or met a fault of its own. Your rule is kept.";

Object.assign(globalThis, { reportProgress: (reply: Uint8Array) => postMessage(reply) });

async function load(): Promise<void> {
  importScripts(`${self.name}.js`);
  await wasm_bindgen({ module_or_path: `${self.name}_bg.wasm` });
}

const isLoaded = load().then(
  () => true,
  () => false,
);
void isLoaded.then((loaded) => postMessage(loaded));

onmessage = async (event: MessageEvent<Uint8Array>) => {
  if (!(await isLoaded)) return;
  try {
    postMessage(wasm_bindgen.answer(event.data));
  } catch {
    postMessage(CRASHED);
  }
};

export {};
