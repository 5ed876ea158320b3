import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { FOLDER } from "./scripts/drawings.js";
import { pictures } from "./scripts/pictures.js";

const read = (path) => readFileSync(path, "utf8");

/** Everything in `dependencies` ends up in the bundle, so its licence must travel with it. */
const licences = {
  name: "licences",
  generateBundle() {
    const source = Object.keys(JSON.parse(read("package.json")).dependencies)
      .map((name) => `===== ${name} =====\n\n${read(`node_modules/${name}/LICENSE`).trim()}\n`)
      .concat(read(`${FOLDER}/LICENSE.txt`), read("scripts/hyphenation-licences.txt"))
      .join("\n")
      .replaceAll("\r\n", "\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

export default defineConfig({
  base: "./",
  plugins: [licences, pictures()],
  experimental: {
    // The page is served at several depths, and its <base> points at the server's root.
    renderBuiltUrl: (file, { hostType }) =>
      hostType === "html" ? `static/${file}` : { relative: true },
  },
  build: {
    outDir: "../src/watchword/server/static",
    emptyOutDir: true,
    target: ["chrome108", "firefox121", "safari16"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false }, // a part's code and its styles are fetched side by side
    rollupOptions: {
      output: {
        entryFileNames: "app.js",
        chunkFileNames: ({ name, moduleIds }) => {
          if (name === "play") return "play.js";
          if (moduleIds.every((id) => id.endsWith(".json"))) return "text/[name].js";
          const patterns = /\/hyphen\/patterns\/([\w-]+)/.exec(moduleIds.join())?.[1];
          if (patterns) return `hyphens/${patterns}.js`;
          return /hyphen/.test(moduleIds.join()) ? "hyphens/[name].js" : "parts/[name].js";
        },
        assetFileNames: ({ names: [name] }) => {
          if (name === "index.css") return "app.css";
          if (name === "play.css") return name;
          return name.endsWith(".css") ? "parts/[name].css" : "fonts/[name][extname]";
        },
        // One file for each language, of which a page fetches its own.
        manualChunks: (id) => /\/src\/text\/(\w+)\/\w+\.json$/.exec(id)?.[1],
      },
    },
  },
});
