import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @type {Map<string, Buffer>} */
const known = new Map();

/**
 * A file as a host would send it.
 * @param {string} file
 */
export function gzipped(file) {
  const bytes = known.get(file) ?? gzipSync(readFileSync(file));
  known.set(file, bytes);
  return bytes;
}
