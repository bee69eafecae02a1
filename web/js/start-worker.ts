// A worker. It is named for a wasm module, which the page sends it first, compiled. Then it answers requests.
import { asset } from "./load";

/** What a worker tells the page. Bytes are a reply, and texts name the files that a job needs first. */
export type News = "loaded" | "not loaded" | "no page" | "crashed" | "too deep" | Uint8Array | string[];

/** What wasm-bindgen writes for a worker's module. */
interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(request: Uint8Array, onProgress: (reply: Uint8Array) => void): Uint8Array | string[];
  supply?(contents: string): boolean;
  rehearse?(): void;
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

let loading: Promise<Glue> | undefined;

function load(module: WebAssembly.Module): Promise<Glue> {
  return (loading ??= importing.then(async (glue) => {
    if (!glue) throw new Error("The module's script did not load.");
    await glue.default({ module_or_path: module });
    return glue;
  }));
}

function start(glue: Glue): void {
  let request: Uint8Array = new Uint8Array();
  onmessage = ({ data }: MessageEvent<Uint8Array | (string | undefined)[]>) => {
    if (!Array.isArray(data)) request = data;
    else if (!data.every((contents) => contents !== undefined && glue.supply?.(contents))) return tell("no page");
    answer(glue, request);
  };
  tell("loaded");
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | { toRehearse: WebAssembly.Module }>) => {
  if ("toRehearse" in data) {
    loading = load(data.toRehearse).then((glue) => (glue.rehearse?.(), glue));
    // Nobody is listening yet, so a failure is told at the start.
    loading.catch(() => {});
  } else {
    load(data).then(start, () => tell("not loaded"));
  }
};
