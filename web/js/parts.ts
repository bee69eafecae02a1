// Loads the parts of the app that a first chart may not need. web/parts.js packs them.
import { asset, fetchBytes } from "./load";

/** The files of each part, and the name and length of each module in a file. */
export interface Contents {
  parts: Record<string, string[]>;
  files: Record<string, [name: string, length: number][]>;
}

/** What the app's first module gives its parts. */
type Shared = WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };

/** What a worker throws when a part cannot be had. It is then of no more use. */
export const NO_PART = "A part of the engine did not load.";
const IS_A_WORKER = typeof document === "undefined";
const GIVEN_UP_AFTER = 15_000;

/** The engine finds out in the middle of a sum that it needs a part, and a worker may wait for one. */
function fetchAtOnce(file: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", asset(file), false);
  Object.assign(request, { responseType: "arraybuffer", timeout: GIVEN_UP_AFTER });
  request.send();
  return request.response as ArrayBuffer;
}

export class Parts {
  /** A module is linked only once, since that writes its data. */
  private readonly linked = new Set<string>();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    private readonly contents: Contents,
    private readonly app: () => Shared,
  ) {}

  async load(part: string): Promise<void> {
    await Promise.all(this.missing(part).map((file) => this.loadFile(file)));
  }

  /** The function by which the app asks for a part. It is answered by a call into the app's table. */
  loaderOf(part: string): (callback: number, data: number) => void {
    return (callback, data) => {
      const tell = this.app().__indirect_function_table.get(callback) as (data: number, isLoaded: boolean) => void;
      if (IS_A_WORKER) this.loadAtOnce(part);
      if (this.missing(part).length === 0) tell(data, true);
      else this.load(part).then(() => tell(data, true), () => tell(data, false));
    };
  }

  private missing(part: string): string[] {
    return (this.contents.parts[part] ?? []).filter((file) => this.contents.files[file]?.some(([name]) => !this.linked.has(name)));
  }

  private modulesIn(file: string, bytes: ArrayBuffer): [name: string, bytes: ArrayBuffer][] {
    let end = 0;
    return (this.contents.files[file] ?? []).map(([name, length]) => [name, bytes.slice(end, (end += length))]);
  }

  private link(name: string, module: WebAssembly.Module): void {
    if (!this.linked.has(name)) new WebAssembly.Instance(module, { __wasm_split: this.app() });
    this.linked.add(name);
  }

  /** Older browsers link a large module at once only in a worker. */
  private async linkLater(name: string, module: WebAssembly.Module): Promise<void> {
    if (IS_A_WORKER || this.linked.has(name)) return this.link(name, module);
    await WebAssembly.instantiate(module, { __wasm_split: this.app() });
    this.linked.add(name);
  }

  private loadFile(file: string): Promise<void> {
    const linkAll = async () => {
      const modules = this.modulesIn(file, await fetchBytes(file));
      await Promise.all(modules.map(async ([name, bytes]) => this.linkLater(name, await WebAssembly.compile(bytes))));
    };
    const loading = this.loading.get(file) ?? linkAll().finally(() => this.loading.delete(file));
    this.loading.set(file, loading);
    return loading;
  }

  private loadAtOnce(part: string): void {
    try {
      for (const file of this.missing(part)) {
        for (const [name, bytes] of this.modulesIn(file, fetchAtOnce(file))) this.link(name, new WebAssembly.Module(bytes));
      }
    } catch (cause) {
      throw new Error(NO_PART, { cause });
    }
  }
}
