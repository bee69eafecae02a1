// Tells a browser that is too old so. It is built as a classic script in old syntax, since such a browser may not read the others.
import { NEEDS } from "./oldest";

const TOO_OLD = `This browser is too old for Hitcurve, which needs ${NEEDS}. Your link is still in the address bar.`;
const NO_WASM = "Hitcurve needs WebAssembly, which this browser lacks or has switched off, as Safari does in Lockdown Mode.";

function whatIsWrong(): string | undefined {
  if (typeof WebAssembly !== "object") return NO_WASM;
  const hasAll = "compileStreaming" in WebAssembly && "TransformStream" in window && "HTMLDialogElement" in window && "adoptedStyleSheets" in document;
  return hasAll ? undefined : TOO_OLD;
}

const reason = whatIsWrong();
const message = document.querySelector(".loading");
if (reason && message) {
  message.textContent = reason;
  message.setAttribute("role", "alert");
  document.getElementById("app")?.setAttribute("data-state", "error");
}
