// Holds every language to the English catalogue: its files, keys, blanks, lines and plural forms.
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";

const root = process.argv[2] ?? "src/text";
const read = (language, file) => JSON.parse(readFileSync(`${root}/${language}/${file}`, "utf8"));
const blanks = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join(" ") || "none";
const lines = (text) => text.split("\n").length;

/** The forms that a count in this game can take. French has one more, for millions. */
function formsByCount(language) {
  const rules = new Intl.PluralRules(language);
  return Array.from({ length: 200 }, (_, count) => rules.select(count));
}

function* faultsOfEntry(model, entry, language) {
  if (typeof entry !== typeof model) {
    yield entry === undefined ? "is missing" : "should have plural forms just where English has";
  } else if (typeof entry === "object") {
    const forms = formsByCount(language);
    for (const form of new Set(["other", ...forms])) {
      // A form for one number alone need not show it: Arabic says "two" with the noun's ending.
      const wordless = forms.filter((other) => other === form).length === 1;
      const text = wordless && entry[form] ? `${entry[form]} {count}` : entry[form];
      for (const fault of faultsOfEntry(model.other, text)) yield `(${form}) ${fault}`;
    }
  } else if (!entry.trim()) yield "is empty";
  else if (blanks(entry) !== blanks(model)) yield `should have these blanks: ${blanks(model)}`;
  else if (lines(entry) !== lines(model)) yield `should have ${lines(model)} lines`;
}

function* faultsOfLanguage(language) {
  const [wanted, found] = [readdirSync(`${root}/en`), readdirSync(`${root}/${language}`)];
  for (const file of new Set([...wanted, ...found])) {
    const model = wanted.includes(file) ? read("en", file) : {};
    const catalogue = found.includes(file) ? read(language, file) : {};
    for (const key of Object.keys({ ...model, ...catalogue })) {
      const faults =
        key in model ? faultsOfEntry(model[key], catalogue[key], language) : ["is not in English"];
      for (const fault of faults) yield `${language}/${file}: "${key}" ${fault}\n`;
    }
  }
}

const faults = readdirSync(root, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap((folder) => [...faultsOfLanguage(folder.name)]);
process.stderr.write(faults.join(""));
process.exitCode = faults.length ? 1 : 0;
