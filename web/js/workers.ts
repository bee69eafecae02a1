// Starts workers. Each message is `true` once one has loaded, a sentence if it has failed, and otherwise bytes.
import { asset } from "./browser";

type Message = true | string | Uint8Array;
type Send = (request?: Uint8Array) => void;

const NOT_LOADED = "The engine could not be loaded. Check your connection, then try again or reload. Your rule is kept.";

let warm: { send: Send; heard: Message[]; listen?: (message: Message) => void } | undefined;

function start(name: string, onMessage: (message: Message) => void): Send {
  try {
    const worker = new Worker(asset("start-worker.js"), { name });
    worker.onmessage = (event: MessageEvent<Message | false>) => onMessage(event.data || NOT_LOADED);
    worker.onerror = () => onMessage(NOT_LOADED);
    return (request) => {
      if (request) return worker.postMessage(request);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
  } catch {
    return (request) => request && setTimeout(onMessage, 0, NOT_LOADED);
  }
}

/** Has the engine load while the page does. */
export function warmWorker(): void {
  const own: NonNullable<typeof warm> = {
    heard: [],
    send: start("worker", (message) => (own.listen ? own.listen(message) : own.heard.push(message))),
  };
  warm = own;
}

export function startWorker(name: string, onMessage: (message: Message) => void): Send {
  if (name !== "worker" || !warm) return start(name, onMessage);
  const own = warm;
  warm = undefined;
  own.listen = onMessage;
  queueMicrotask(() => own.heard.forEach((message) => onMessage(message)));
  return own.send;
}
