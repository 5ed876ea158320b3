import { readdirSync } from "node:fs";
import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

// A folder of src/ imports only from the rows above its own.
const LAYERS = [
  ["state", "styles"],
  ["text"],
  ["net"],
  ["ui"],
  ["pictures"],
  ["room"],
  ["board"],
  ["log", "people", "missions", "lists", "themes"],
  ["settings", "daily", "lesson"],
  ["home", "lobby", "game", "replay", "rules", "paper"],
  ["shell"],
];

const folders = readdirSync(`${import.meta.dirname}/src`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

function layerRule(folder) {
  const layer = LAYERS.findIndex((row) => row.includes(folder));
  if (layer < 0) throw new Error(`Give src/${folder} a place in LAYERS.`);
  const barred = LAYERS.slice(layer)
    .flat()
    .filter((other) => other !== folder);
  const path = `/^(\\.\\.\\W)+(${[...barred, "main"].join("|")})\\b/`;
  const selector = `[source.value=${path}]`; // imports, re-exports and import()
  const message = `${folder}/ may import only from the layers above it in eslint.config.js.`;
  return {
    files: [`src/${folder}/**/*.{ts,tsx}`],
    rules: { "no-restricted-syntax": ["error", { selector, message }] },
  };
}

export default typescript.config(js.configs.recommended, folders.map(layerRule), {
  files: ["src/**/*.{ts,tsx}"],
  extends: [typescript.configs.strictTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  plugins: { "react-hooks": hooks },
  rules: {
    "react-hooks/rules-of-hooks": "error",
    "react-hooks/exhaustive-deps": "error",
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "@typescript-eslint/switch-exhaustiveness-check": [
      "error",
      { considerDefaultExhaustiveForUnions: true },
    ],
  },
});
