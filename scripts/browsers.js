// Finds the browsers that are installed.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export const chromiumPath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
export const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
