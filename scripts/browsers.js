// Finds the browsers that are installed.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The headless shell runs the tests in half the time that the whole browser takes. */
export const chromiumPath = process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
export const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

/** WebKitGTK's own browser lies in a folder named for the processor and the version. */
function miniBrowser() {
  const within = (/** @type {string} */ folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);
  const libraries = ["/usr/libexec", ...within("/usr/lib").filter((folder) => folder.includes("-linux-"))];
  const folders = libraries.flatMap(within).filter((folder) => /webkit2?gtk/.test(folder));
  return folders.map((folder) => join(folder, "MiniBrowser")).find((path) => existsSync(path));
}

export const miniBrowserPath = process.env.MINIBROWSER ?? miniBrowser();
