// The drawings that picture cards use, as the server's package lists them.
import { readFileSync } from "node:fs";

export const FOLDER = "../src/watchword/words/pictures";
export const ART = "node_modules/@iconify-json/fluent-emoji-flat";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export const readRows = (path, between) =>
  readFileSync(path, "utf8")
    .split(/\r?\n/)
    .filter((line) => /^\w/.test(line))
    .map((line) => line.split(between));

/** Each drawing's id, and the numbers of each layout that it has them for. */
export const readDrawings = () =>
  readRows(`${FOLDER}/drawings.txt`, " ").map(([id, ...words]) => ({
    id,
    spots: Object.fromEntries(
      words
        .filter((word) => word.includes("="))
        .map((word) => word.split("="))
        .map(([layout, numbers]) => [layout, numbers.split(",").map(Number)]),
    ),
  }));
