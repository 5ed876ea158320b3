// Writes the drawings' names from CLDR, for the page's languages and any given as arguments.
import { readdirSync, writeFileSync } from "node:fs";
import process from "node:process";
import { ART, FOLDER, readDrawings, readJson, readRows } from "./drawings.js";

const MOST_KEYWORDS = 5;
const VAGUE = 12; // a keyword of more drawings than this, such as "animal", tells little
const UNFIT =
  /^(af|ass|burp|drugs|genderqueer|omw|poop|roflcopter|speculum|tbt|ugly|up|over|便便|打嗝|트림|엉덩이|로플콥터)$/;

const characters = new Map(
  Object.entries(readJson(`${ART}/chars.json`)).map(([points, id]) => [
    id,
    String.fromCodePoint(...points.split("-").map((point) => parseInt(point, 16))),
  ]),
);
const [[, ...columns], ...plainRows] = readRows("scripts/plain-names.tsv", "\t");

function namesIn(language) {
  const path = `node_modules/cldr-annotations-full/annotations/${language}/annotations.json`;
  const { annotations } = readJson(path).annotations;
  const plain = new Map(plainRows.map(([id, ...row]) => [id, row[columns.indexOf(language)]]));
  const entries = readDrawings().map(({ id }) => {
    const character = characters.get(id).replaceAll("\ufe0f", "");
    const { tts, default: keywords } = annotations[character];
    const name = plain.get(id) || tts[0];
    // "Hourglass not done" has the keywords "not" and "done".
    const dropped = name === tts[0] ? [] : tts[0].toLowerCase().split(" ");
    return { id, name, keywords: keywords.filter((word) => !dropped.includes(word.toLowerCase())) };
  });
  const uses = (word) => entries.filter(({ keywords }) => keywords.includes(word)).length;
  return entries.map(({ id, name, keywords }) => {
    const inName = (word) => Number(name.toLowerCase().includes(word.toLowerCase()));
    const telling = keywords
      .filter((word) => /^\p{L}[\p{L}\p{M}]+$/u.test(word) && uses(word) <= VAGUE)
      .filter((word) => word.toLowerCase() !== name.toLowerCase() && !UNFIT.test(word))
      // One that other drawings have too is an everyday word, and seldom slang.
      .sort((a, b) => inName(b) - inName(a) || uses(b) - uses(a));
    return [id, name, ...telling.slice(0, MOST_KEYWORDS)].join("\t");
  });
}

const found = [...readdirSync("src/text"), ...readdirSync(`${FOLDER}/names`)]
  .map((name) => /^([a-z]+)(\.tsv)?$/.exec(name)?.[1])
  .filter(Boolean);
for (const language of new Set([...found, ...process.argv.slice(2)])) {
  writeFileSync(`${FOLDER}/names/${language}.tsv`, `${namesIn(language).join("\n")}\n`);
}
