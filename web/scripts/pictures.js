// A Vite plugin for the picture cards: a file for each drawing, their names, and their measures.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { readdirSync, readFileSync } from "node:fs";
import { ART, FOLDER, readDrawings, readJson, readRows } from "./drawings.js";

const SHAPES = "virtual:shapes";
const SIDE = 32;
const svg = (box, body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>`;

/** A dark line inside a white one, so that any drawing shows on any colour and on any other. */
const sticker = (body) =>
  svg(
    "-2 -2 36 36",
    `<g stroke-linejoin="round"><use href="#art" stroke="#fff" stroke-width="2.6"/>` +
      `<use href="#art" stroke="#231d15" stroke-width="1.1"/></g><g id="art">${body}</g>`,
  );

/** Where a drawing has ink, which says where it stands and where others stand on it. */
function measure(body, spots) {
  const { pixels } = new Resvg(svg("0 0 32 32", body), { font: { fontBuffers: [] } }).render();
  const ink = Array.from({ length: SIDE * SIDE }, (_, at) => at)
    .filter((at) => pixels[4 * at + 3] > 100)
    .map((at) => ({ x: at % SIDE, y: Math.floor(at / SIDE) }));
  const [xs, ys] = [ink.map(({ x }) => x), ink.map(({ y }) => y)];
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
  const middle = (dots) => Math.round(dots.reduce((sum, { x }) => sum + x + 0.5, 0) / dots.length);
  const top = (at) => Math.min(...ink.filter(({ x }) => x === at).map(({ y }) => y));
  const crest = ink.filter(({ y }) => y < box[1] + 5);
  return {
    box,
    rows: Array.from({ length: SIDE / 2 }, (_, row) =>
      ink
        .filter(({ x, y }) => y === 2 * row + 1 && x % 2)
        .reduce((bits, { x }) => bits | (1 << (x >> 1)), 0),
    ),
    foot: middle(ink.filter(({ y }) => y >= box[3] - 6)),
    crest: [middle(crest), top(middle(crest))],
    ...spots,
    on: spots.on && [spots.on[0], spots.on[1] ?? top(spots.on[0])],
  };
}

export function pictures() {
  const { icons } = readJson(`${ART}/icons.json`);
  const drawings = readDrawings();
  return {
    name: "pictures",
    resolveId: (id) => (id === SHAPES ? `\0${SHAPES}` : null),
    async load(wanted) {
      if (wanted !== `\0${SHAPES}`) return null;
      await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
      const shapes = drawings.map(({ id, spots }) => [id, measure(icons[id].body, spots)]);
      return `export default ${JSON.stringify(Object.fromEntries(shapes))}`;
    },
    generateBundle() {
      const emit = (name, source) =>
        this.emitFile({ type: "asset", fileName: `pictures/${name}`, source });
      for (const { id } of drawings) emit(`${id}.svg`, sticker(icons[id].body));
      for (const file of readdirSync(`${FOLDER}/names`)) {
        const names = readRows(`${FOLDER}/names/${file}`, "\t").map((row) => row.slice(0, 2));
        emit(`names/${file.replace(".tsv", ".json")}`, JSON.stringify(Object.fromEntries(names)));
      }
    },
  };
}
