// Orders a wasm module's functions so that each follows those that it is most like. Gzip only finds a repeat that is
// within its window, so this takes a twentieth off what is sent. wasm-opt can sort by name, so the order is written as names.

/** A little less than gzip's window, in bytes. */
const WINDOW = 30_000;
/** Functions are alike by the runs of this many bytes that they share. */
const RUN = 6;
/** A run that more functions have than this is in any window, and tells none apart. */
const COMMON = 300;
const SECTIONS = { custom: 0, code: 10 };
const HEADER_BYTES = 8;
const FUNCTION_NAMES = 1;

/** @typedef {{ bytes: Buffer, runs: Run[], likeness: number }} Body Its likeness is to the bodies in the window. */
/** @typedef {{ holders: Body[], inWindow: number }} Run */

/** The LEB128 number at a place, and the place after it. @param {Buffer} bytes @param {number} at @returns {[number, number]} */
function numberAt(bytes, at) {
  const byte = bytes.readUint8(at);
  if (byte < 128) return [byte, at + 1];
  const [rest, end] = numberAt(bytes, at + 1);
  return [byte - 128 + 128 * rest, end];
}

/** The bytes that follow their own length at a place, and the place after them. @param {Buffer} bytes @param {number} at @returns {[Buffer, number]} */
function sizedAt(bytes, at) {
  const [size, start] = numberAt(bytes, at);
  return [bytes.subarray(start, start + size), start + size];
}

/** @param {number} number @returns {number[]} */
const leb128 = (number) => (number < 128 ? [number] : [128 + (number % 128), ...leb128(number >> 7)]);
const sized = (/** @type {number[] | Buffer} */ bytes) => [...leb128(bytes.length), ...bytes];

/** @param {Buffer} module @returns {Body[]} */
function bodiesOf(module) {
  let at = HEADER_BYTES;
  while (module.readUint8(at) !== SECTIONS.code) at = sizedAt(module, at + 1)[1];
  const [code] = sizedAt(module, at + 1);
  const bodies = [];
  for (let next = numberAt(code, 0)[1]; next < code.length; ) {
    const [bytes, end] = sizedAt(code, next);
    bodies.push({ bytes, runs: [], likeness: 0 });
    next = end;
  }
  return bodies;
}

/** @param {Body[]} bodies */
function findSharedRuns(bodies) {
  /** @type {Map<number, Run>} */
  const runs = new Map();
  for (const body of bodies) {
    for (let at = 0; at + RUN <= body.bytes.length; at++) {
      const key = body.bytes.readUIntLE(at, RUN);
      const run = runs.get(key) ?? { holders: [], inWindow: 0 };
      runs.set(key, run);
      if (run.holders.at(-1) !== body) run.holders.push(body);
    }
  }
  for (const run of runs.values()) {
    if (run.holders.length > 1 && run.holders.length <= COMMON) run.holders.forEach((body) => body.runs.push(run));
  }
}

/** Counts a body into the window, or out of it. A rare run counts for more. @param {Body} body @param {1 | -1} change */
function count(body, change) {
  for (const run of body.runs) {
    const before = run.inWindow;
    run.inWindow += change;
    if (before && run.inWindow) continue;
    for (const holder of run.holders) holder.likeness += change / Math.sqrt(run.holders.length);
  }
}

/** At each step, the one that is most like the window for its length. @param {Body[]} bodies */
function ordered(bodies) {
  findSharedRuns(bodies);
  const waiting = bodies.map((body) => ({ body, scale: body.bytes.length ** -0.7 }));
  /** @type {Body[]} */
  const order = [];
  const window = { bodies: /** @type {Body[]} */ ([]), bytes: 0 };
  while (waiting.length > 0) {
    const best = waiting.reduce((best, next) => (next.body.likeness * next.scale > best.body.likeness * best.scale ? next : best));
    waiting.splice(waiting.indexOf(best), 1);
    order.push(best.body);
    window.bodies.push(best.body);
    window.bytes += best.body.bytes.length;
    count(best.body, 1);
    for (let oldest; window.bytes > WINDOW && (oldest = window.bodies.shift()); window.bytes -= oldest.bytes.length) count(oldest, -1);
  }
  return order;
}

/** A module that has no names, with names for its functions that sort them into that order. @param {Buffer<ArrayBuffer>} module */
export function namedInOrder(module) {
  const bodies = bodiesOf(module);
  const places = new Map(ordered(bodies).map((body, place) => [body, String(place).padStart(6, "0")]));
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === "function").length;
  const names = bodies.flatMap((body, at) => [...leb128(imported + at), ...sized(Buffer.from(`f${places.get(body)}`))]);
  const section = [...sized(Buffer.from("name")), FUNCTION_NAMES, ...sized([...leb128(bodies.length), ...names])];
  return Buffer.concat([module, Buffer.from([SECTIONS.custom, ...sized(section)])]);
}
