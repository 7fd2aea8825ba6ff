// Copies of arguments for the module. Reading an object can run any code, such as a getter that throws,
// and an exception that passes through the module leaves it in disorder. Reading a copy cannot.

const DEPTH = 8;
/** Of all items and characters in one argument. */
const ALLOWANCE = 1 << 21;

/**
 * Unlike `instanceof`, this knows the objects of another realm, such as a frame or jsdom.
 * @param {unknown} value
 */
function tagOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/**
 * Throws a text that names the cause, or whatever a getter throws.
 * @param {unknown} argument
 */
export function copyPlainData(argument) {
  let allowance = ALLOWANCE;

  /** @type {(value: any, depth: number) => unknown} */
  function copy(value, depth) {
    allowance -= typeof value === "string" || Array.isArray(value) ? value.length + 1 : 1;
    if (allowance < 0 || depth > DEPTH) throw "it is too large, or nested too deeply";
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return Array.from(value, (item) => copy(item, depth + 1));
    if (tagOf(value) !== "Object") throw `it must be plain data, and this is a ${tagOf(value)}`;
    const given = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(given.map(([key, item]) => [key, copy(item, depth + 1)]));
  }
  return copy(argument, 1);
}

/**
 * Gives nothing if it is no bytes.
 * @param {any} argument
 */
export function viewOfBytes(argument) {
  if (ArrayBuffer.isView(argument) && tagOf(argument) === "Uint8Array") {
    return new Uint8Array(argument.buffer, argument.byteOffset, argument.byteLength);
  }
  return tagOf(argument) === "ArrayBuffer" ? new Uint8Array(argument) : undefined;
}
