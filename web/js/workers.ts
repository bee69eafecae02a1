// Starts workers. Each message is `true` once one has loaded, a sentence if it has failed, and otherwise bytes.
import { asset } from "./module";

type Message = true | string | Uint8Array;
type Send = (request?: Uint8Array) => void;

const NOT_LOADED = "The engine could not be loaded. Check your connection, then try again or reload. Your rule is kept.";

export class Workers {
  /** Started while the page's own module loads, for the engine to move into. */
  private warm = Workers.spawn("app");

  private readonly engines = new Set<Worker>();
  private rest: WebAssembly.Module | undefined;

  shareTheRest(rest: WebAssembly.Module | undefined): void {
    this.rest = rest;
    if (rest) for (const engine of this.engines) engine.postMessage(rest);
  }

  private static spawn(name: string): Worker | undefined {
    try {
      const worker = new Worker(asset("start-worker.js"), { name, type: "module" });
      worker.onerror = () => (worker.onerror = null);
      return worker;
    } catch {
      return undefined;
    }
  }

  start(name: string, module: WebAssembly.Module | undefined, onMessage: (message: Message) => void): Send {
    // A warm worker that has lost its handler has failed to load.
    const worker = module && this.warm?.onerror ? this.warm : Workers.spawn(name);
    if (module) this.warm = undefined;
    if (!worker) return (request) => request && setTimeout(onMessage, 0, NOT_LOADED);
    worker.onmessage = (event: MessageEvent<Message | false>) => onMessage(event.data || NOT_LOADED);
    worker.onerror = () => onMessage(NOT_LOADED);
    if (module) {
      this.engines.add(worker);
      for (const part of [module, this.rest]) if (part) worker.postMessage(part);
    }
    return (request) => {
      if (request) return worker.postMessage(request);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      this.engines.delete(worker);
    };
  }
}
