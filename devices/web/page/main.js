// @ts-check
// Texts reach the page only as text nodes, so neither a table nor a seed can add markup.

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const [result, map, key, landmarks] = ["#result", "svg", "#key", "#landmarks"].map(find);
const controls = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("form [name]")]);
const [, language, seed] = controls;

/** @type {Element} The element of the result that is being filled. */
let parent = result;

/** @type {WebAssembly.Memory} */
let memory;

/** @type {(start: number, length: number) => string} */
const text = (start, length) => new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));

/** @type {(control: number) => Uint8Array} */
const value = (control) => new TextEncoder().encode(controls[control].value);

/** @type {(to: Element, tag: string, attributes?: Record<string, string>, words?: string) => Element} */
const add = (to, tag, attributes = {}, words = "") => {
  const element = to.appendChild(document.createElementNS(to.namespaceURI, tag));
  for (const [name, setting] of Object.entries(attributes)) element.setAttribute(name, setting);
  element.textContent = words;
  return element;
};

/** @type {(column: number, row: number, id: string, terrain: string, landmark: string) => void} */
const addHex = (column, row, id, terrain, landmark) => {
  const transform = `translate(${17.32 * (column + (row % 2) / 2)} ${15 * row})`;
  const hex = add(map, "g", { class: id, transform });
  add(hex, "title", {}, landmark || terrain);
  add(hex, "polygon", { points: "0,-10 8.66,-5 8.66,5 0,10 -8.66,5 -8.66,-5" });
  if (!key.getElementsByClassName(id).length) add(key, "li", { class: id }, terrain);
  if (landmark) {
    add(landmarks, "li", {}, landmark);
    add(hex, "circle", { r: "4.5" });
    add(hex, "text", {}, String(landmarks.childElementCount));
  }
};

/** @type {Record<string, (...numbers: number[]) => unknown>} The imports of `src/page.rs`. */
const page = {
  offer: (control, start, length) => add(controls[control], "option", {}, text(start, length)),
  value_length: (control) => value(control).length,
  copy_value: (control, into) => new Uint8Array(memory.buffer).set(value(control), into),
  open_element: (start, length) => (parent = add(parent, text(start, length))),
  close_element: () => (parent = parent.parentElement ?? result),
  add_text: (start, length) => parent.append(text(start, length)),
  add_hex: (column, row, texts) => {
    const spans = new Uint32Array(memory.buffer, texts, 6);
    const [id, terrain, landmark] = [0, 2, 4].map((at) => text(spans[at], spans[at + 1]));
    addHex(column, row, id, terrain, landmark);
  },
};

const { instance } = await WebAssembly.instantiateStreaming(fetch("web.wasm"), { page }).catch((error) => {
  result.textContent = `web.wasm did not load. Build it, and put it beside this page. (${error.message})`;
  throw error;
});
const wasm = /** @type {{ memory: WebAssembly.Memory, start(): void, draw(): void }} */ (instance.exports);
memory = wasm.memory;

/** @type {() => void} Draws, and keeps the choices in the address, so that a link gives the same page. */
const draw = () => {
  for (const part of [result, map, key, landmarks]) part.replaceChildren();
  find("main").lang = language.value;
  wasm.draw();
  history.replaceState(null, "", `?${new URLSearchParams(controls.map(({ name, value }) => [name, value]))}`);
};

wasm.start();
const asked = new URLSearchParams(location.search);
for (const control of controls) {
  const usual = control.value;
  control.value = asked.get(control.name) ?? usual;
  if (control !== seed) control.value ||= usual;
}
find("form").addEventListener("input", draw);
find("form").addEventListener("submit", (event) => event.preventDefault());
find("button").addEventListener("click", () => {
  seed.value = Math.random().toString(36).slice(2, 8);
  draw();
});
draw();
