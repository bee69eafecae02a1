// Fetches the site's own files. A load that stalls is turned into one that fails, so that it can be tried again.

/** A slow line still brings something within this many milliseconds. */
const STALLED_AFTER = 15_000;

/** The address of a file of this version of the site. */
export function asset(name: string): string {
  return new URL(name, import.meta.url).href;
}

/** Calls `onStall` unless the function that it gives is called in time. */
export function watchForStall(onStall: () => void): () => void {
  const timer = setTimeout(onStall, STALLED_AFTER);
  return () => clearTimeout(timer);
}

/** A file's bytes as they come. However long it takes, it is given up only when they stop coming. */
async function download(name: string, control: AbortController): Promise<ReadableStream<Uint8Array>> {
  const giveUp = () => control.abort();
  let stopWatching = watchForStall(giveUp);
  // Only a request in this mode is matched with the page's preload by every browser. Safari would fetch the file twice.
  const response = await fetch(asset(name), { signal: control.signal, mode: "no-cors", credentials: "include" });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      stopWatching();
      stopWatching = watchForStall(giveUp);
      onward.enqueue(chunk);
    },
    flush: () => stopWatching(),
  });
  return response.body.pipeThrough(watch);
}

/** The text of a file. */
export async function fetchText(name: string): Promise<string> {
  return new Response(await download(name, new AbortController())).text();
}

/** The bytes of a file. */
export async function fetchBytes(name: string): Promise<ArrayBuffer> {
  return new Response(await download(name, new AbortController())).arrayBuffer();
}

const pages = new Map<string, Promise<string | undefined>>();

function fetchPage(file: string): Promise<string | undefined> {
  const contents = pages.get(file) ?? fetchText(`page.${file}.txt`).catch(() => void pages.delete(file));
  pages.set(file, contents);
  return contents;
}

/** The contents of some built-in pages' files, or nothing for one that fails. Each is fetched once, for the page and its workers. */
export function fetchPages(files: string[]): Promise<(string | undefined)[]> {
  return Promise.all(files.map(fetchPage));
}

const modules = new Map<string, WebAssembly.Module>();

/** The wasm module with this name. It is compiled once, for the page and any number of workers. */
export async function compile(name: string, control = new AbortController()): Promise<WebAssembly.Module> {
  let module = modules.get(name);
  if (!module) {
    const bytes = await download(`${name}_bg.wasm`, control);
    // A plain file server may not know wasm's media type, which streaming insists on.
    module = await WebAssembly.compileStreaming(new Response(bytes, { headers: { "content-type": "application/wasm" } }));
    modules.set(name, module);
  }
  return module;
}

const scripts = new Map<string, unknown>();
let retries = 0;

/** A script that is loaded on demand. A browser remembers an import that failed or stalled, so each new attempt has a new address. */
export async function loadScript(name: string): Promise<unknown> {
  if (!scripts.get(name)) {
    const address = scripts.has(name) ? `${name}.js?attempt=${++retries + 1}` : `${name}.js`;
    scripts.set(name, undefined);
    scripts.set(name, await import(asset(address)));
  }
  return scripts.get(name);
}

export function loadEditor(): Promise<unknown> {
  return loadScript("editor");
}
