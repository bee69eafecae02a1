// Keeps an embed inside its frame, and tells the host what height would suit it.
const NARROWEST = 280;
/** Text any smaller could not be read, so what still does not fit scrolls. */
const SMALLEST_SCALE = 0.7;
/** A chart that is far taller on a phone is squeezed there, so that a frame of one height does not stretch it more than this elsewhere. */
const MOST_STRETCH = 1.5;

let frame: number | undefined;
let isHeightKept = false;
/** The most that has been asked for at the present width. A frame that shrank under the reader's finger would move the page. */
let tallest = { width: 0, height: 0 };

/** From now on the host is not asked for another height. */
export function keepHeight(): void {
  isHeightKept = true;
}

/** The height that suits a chart depends on its width, and it would otherwise hear of a new width only after this has measured. */
function layOut(main: HTMLElement, style: string): void {
  main.style.cssText = style;
  for (const canvas of main.querySelectorAll("canvas")) canvas.dispatchEvent(new UIEvent("resize"));
}

function heightAt(main: HTMLElement, width: number): number {
  layOut(main, `width: ${width}px; height: auto`);
  return main.offsetHeight + 1;
}

function fit(): void {
  const main = document.querySelector<HTMLElement>(".embed");
  if (!main || innerWidth === 0) return;
  const height = Math.max(heightAt(main, innerWidth), tallest.width === innerWidth ? tallest.height : 0);
  if (main.querySelector(".chart, table") && !main.matches(".outdated")) tallest = { width: innerWidth, height };
  if (!isHeightKept) {
    const whenNarrow = Math.min(heightAt(main, NARROWEST), main.querySelector(".chart") ? height * MOST_STRETCH : Infinity);
    parent.postMessage({ hitcurve: "height", height, atAnyWidth: Math.ceil(Math.max(height, whenNarrow)) }, "*");
  }
  for (let scale = 1; scale > SMALLEST_SCALE; scale *= 0.95) {
    layOut(main, `width: ${innerWidth / scale}px; height: ${innerHeight / scale}px; scale: ${scale}`);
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
