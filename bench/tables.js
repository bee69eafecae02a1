// The benchmark's output, as Markdown.

/** @param {(string | number)[]} cells */
export function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/** @param {string[]} names */
export function head(...names) {
  row(...names);
  console.log(`|---|${"--:|".repeat(names.length - 1)}`);
}

/** @param {number} number */
export function figure(number) {
  return Number.isFinite(number) ? Number(number.toPrecision(number < 10 ? 2 : 3)).toLocaleString("en", { maximumFractionDigits: 4 }) : "–";
}
