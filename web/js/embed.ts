// Keeps an embed inside its frame, and tells the host what height would suit it.
const NARROWEST = 280;
const SMALLEST_SCALE = 0.3;

let frame: number | undefined;

function heightAt(main: HTMLElement, width: number): number {
  main.style.cssText = `width: ${width}px; height: auto`;
  // A table that is too wide is shrunk, and the rest with it.
  return Math.ceil(main.offsetHeight * Math.min(1, width / main.scrollWidth)) + 1;
}

function fit(): void {
  const main = document.querySelector<HTMLElement>(".embed");
  if (!main || innerWidth === 0) return;
  const height = heightAt(main, innerWidth);
  parent.postMessage({ hitcurve: "height", height, atAnyWidth: Math.max(height, heightAt(main, NARROWEST)) }, "*");
  for (let scale = 1; scale > SMALLEST_SCALE; scale *= 0.95) {
    main.style.cssText = `width: ${innerWidth / scale}px; height: ${innerHeight / scale}px; scale: ${scale}`;
    if (main.scrollHeight <= main.clientHeight && main.scrollWidth <= main.clientWidth) break;
  }
}

export function fitEmbed(): void {
  addEventListener("resize", fitEmbed);
  clearTimeout(frame);
  frame = setTimeout(fit, 30);
}

export function watchPreview(preview: HTMLIFrameElement, onHeight: (height: number) => void): () => void {
  const hear = (event: MessageEvent<{ atAnyWidth: number }>) => {
    if (event.source === preview.contentWindow) onHeight(event.data.atAnyWidth);
  };
  addEventListener("message", hear);
  return () => removeEventListener("message", hear);
}
