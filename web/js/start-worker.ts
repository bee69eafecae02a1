// A worker. It is named for a wasm module, which the page sends it first, compiled. Then it answers requests.
import { asset } from "./load";
import { NO_PART, type Parts } from "./parts";

/** What a worker tells the page. Bytes are a reply, and texts name the files that a job needs first. */
export type News = "loaded" | "not loaded" | "no page" | "crashed" | "too deep" | Uint8Array | string[];

/** What wasm-bindgen writes for a worker's module. */
interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(request: Uint8Array, onProgress: (reply: Uint8Array) => void): Uint8Array | string[];
  supply?(contents: string): boolean;
  rehearse?(act: number): boolean;
  parts?: Parts;
}

/** Milliseconds without a message before the rehearsal goes on. */
const IDLE = 300;
/** The later acts have loops, so they wait until the page has time to spare for these parts. */
const EARLY_ACTS = 2;
const PARTS_OF_LATER_ACTS = ["loops", "chains", "dense", "best_play"];

const importing = import(asset(`${self.name}.js`)).catch(() => undefined) as Promise<Glue | undefined>;

function tell(news: News): void {
  postMessage(news);
}

function answer(glue: Glue, request: Uint8Array): void {
  try {
    tell(glue.answer(request, tell));
  } catch (fault) {
    tell(String(fault).includes(NO_PART) ? "not loaded" : /call stack|recursion/.test(String(fault)) ? "too deep" : "crashed");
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

/** The act that comes next, while this worker has any left to rehearse. */
let act: number | undefined;
let actsAtHand = EARLY_ACTS;
let nextAct: ReturnType<typeof setTimeout> | undefined;

function rehearse(glue: Glue): void {
  const now = act;
  // An act that fails is the last, and the user's own work will say what is wrong.
  act = undefined;
  try {
    if (now !== undefined && glue.rehearse?.(now)) act = now + 1;
  } catch (fault) {
    console.error(fault);
  }
  rehearseAfter(glue, 0);
}

function rehearseAfter(glue: Glue, delay: number): void {
  clearTimeout(nextAct);
  if (act !== undefined && act < actsAtHand) nextAct = setTimeout(() => rehearse(glue), delay);
}

async function rehearseTheRest(glue: Glue): Promise<void> {
  for (const part of PARTS_OF_LATER_ACTS) await glue.parts?.load(part);
  actsAtHand = Infinity;
  rehearseAfter(glue, IDLE);
}

function start(glue: Glue): void {
  let request: Uint8Array = new Uint8Array();
  onmessage = ({ data }: MessageEvent<Uint8Array | (string | undefined)[] | "settled">) => {
    if (data === "settled") return rehearseTheRest(glue).catch(() => undefined);
    if (!Array.isArray(data)) request = data;
    else if (!data.every((contents) => contents !== undefined && glue.supply?.(contents))) return tell("no page");
    answer(glue, request);
    rehearseAfter(glue, IDLE);
  };
  tell("loaded");
  rehearseAfter(glue, IDLE);
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | { toRehearse: WebAssembly.Module }>) => {
  if ("toRehearse" in data) {
    act = 0;
    // Nobody is listening yet, so a failure is told at the start.
    load(data.toRehearse).then((glue) => rehearseAfter(glue, 0), () => {});
  } else {
    load(data).then(start, () => tell("not loaded"));
  }
};
