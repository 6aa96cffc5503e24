// @ts-check
// Prints the golden results from WebAssembly: node wasm.mjs MODULE.wasm

import { readFile } from "node:fs/promises";

/** @type {(start: number, length: number) => void} */
const print = (start, length) => {
  process.stdout.write(new Uint8Array(wasm.memory.buffer, start, length).slice());
};

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]), { host: { print } });
const wasm = /** @type {{ memory: WebAssembly.Memory, run(): number }} */ (instance.exports);
process.exitCode = wasm.run() ? 0 : 1;
