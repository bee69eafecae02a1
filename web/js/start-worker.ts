// A worker. It is named for a wasm module, which the page sends it first, compiled. Then it answers requests.
import { asset } from "./load";

/** What a worker tells the page. Bytes are a reply, and texts name the files that a job needs first. */
export type News = "loaded" | "not loaded" | "no page" | "crashed" | "too deep" | Uint8Array | string[];

/** What wasm-bindgen writes for a worker's module. */
interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(request: Uint8Array, onProgress: (reply: Uint8Array) => void): Uint8Array | string[];
  supply?(contents: string): boolean;
}

const importing = import(asset(`${self.name}.js`)).catch(() => undefined) as Promise<Glue | undefined>;

function tell(news: News): void {
  postMessage(news);
}

function answer(glue: Glue, request: Uint8Array): void {
  try {
    tell(glue.answer(request, tell));
  } catch (fault) {
    tell(/call stack|recursion/.test(String(fault)) ? "too deep" : "crashed");
  }
}

async function start(module: WebAssembly.Module): Promise<void> {
  const glue = await importing;
  if (!glue) return tell("not loaded");
  await glue.default({ module_or_path: module });
  let request: Uint8Array = new Uint8Array();
  onmessage = ({ data }: MessageEvent<Uint8Array | (string | undefined)[]>) => {
    if (!Array.isArray(data)) request = data;
    else if (!data.every((contents) => contents !== undefined && glue.supply?.(contents))) return tell("no page");
    answer(glue, request);
  };
  tell("loaded");
}

onmessage = (event: MessageEvent<WebAssembly.Module>) => start(event.data).catch(() => tell("not loaded"));
