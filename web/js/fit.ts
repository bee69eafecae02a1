// The optional script for a host page: gives each Hitcurve embed the height that it asks for.
const TALLEST = 5000;
const site = new URL((document.currentScript as HTMLScriptElement).src).origin;

addEventListener("message", (event: MessageEvent<{ hitcurve?: unknown; height?: unknown } | null>) => {
  if (event.origin !== site || event.data?.hitcurve !== "height" || typeof event.data.height !== "number") return;
  for (const frame of document.querySelectorAll<HTMLIFrameElement>("iframe[data-hitcurve]")) {
    if (frame.contentWindow === event.source) frame.style.height = `${Math.min(event.data.height, TALLEST)}px`;
  }
});

// An embed that loaded before this script has already spoken, and speaks again when it is resized.
for (const frame of document.querySelectorAll<HTMLIFrameElement>("iframe[data-hitcurve]")) {
  frame.style.height ||= `${frame.offsetHeight + 1}px`;
}

export {};
