// Starts a wasm module, in the page or in a worker. The build may have moved the code that no first chart needs
// into a second file (see web/split.js), which is then loaded on request or, failing that, at its first use.
declare const IS_SPLIT: boolean;

export interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  startPage(): void;
  answer(request: Uint8Array): Uint8Array;
}

export function asset(name: string): string {
  return new URL(name, import.meta.url).href;
}

/** A plain file server may not know wasm's media type, which streaming insists on. */
export async function compile(name: string): Promise<WebAssembly.Module> {
  const response = await fetch(asset(name));
  if (!response.ok) throw new Error(response.statusText);
  return WebAssembly.compileStreaming(new Response(response.body, { headers: { "content-type": "application/wasm" } }));
}

let primary: WebAssembly.Exports = {};
let hasRest = !IS_SPLIT;

export function link(rest: WebAssembly.Module): void {
  if (!hasRest) new WebAssembly.Instance(rest, { primary });
  hasRest = true;
}

export async function loadTheRest(): Promise<WebAssembly.Module | undefined> {
  const rest = IS_SPLIT ? await compile("rest.wasm") : undefined;
  if (rest) link(rest);
  return rest;
}

/** Rust is waiting, so this cannot be asynchronous, and a page may then ask only for text. */
function loadTheRestNow(): void {
  const request = new XMLHttpRequest();
  request.open("GET", asset("rest.wasm"), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
    link(new WebAssembly.Module(Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0))));
  } catch (fault) {
    dispatchEvent(new Event("hitcurve-not-loaded"));
    throw fault;
  }
}

/** Each stands in for the function that the second file will put at its place in the last table. */
function placeholder(place: number) {
  return (...parts: unknown[]): unknown => {
    loadTheRestNow();
    const table = Object.values(primary).findLast((item) => item instanceof WebAssembly.Table);
    return (table?.get(place) as (...parts: unknown[]) => unknown)(...parts);
  };
}

export async function start(name: string, module: Promise<WebAssembly.Module>): Promise<Glue> {
  const placeholders = new Proxy({}, { get: (_, place) => placeholder(Number(place)) });
  const [glue, compiled] = await Promise.all([import(asset(`${name}.js`)) as Promise<Glue>, module]);
  Object.assign(globalThis, { placeholders });
  primary = await glue.default({ module_or_path: compiled });
  // The benchmark and the build's profiler reach in through this.
  Object.assign(globalThis, { wasm: { glue, primary } });
  return glue;
}
