// Copies the client's libraries from node_modules, so that it runs with no build step.
// With --check, it fails if a copy differs from the version that package.json pins.
import { readFileSync, writeFileSync } from "node:fs";

const FOLDER = "cuttle_api/web/vendor";
const COPIES = {
  "preact.js": "preact/dist/preact.module.js",
  "hooks.js": "preact/hooks/dist/hooks.module.js",
  "htm.js": "htm/dist/htm.module.js",
  "router.js": "preact-iso/src/router.js",
  "uqr.js": "uqr/dist/index.mjs",
  ...Object.fromEntries(
    ["preact", "htm", "preact-iso", "uqr"].map((name) => [`${name}.LICENSE.txt`, `${name}/LICENSE`]),
  ),
};

for (const [name, source] of Object.entries(COPIES)) {
  // A browser resolves a bare name only through an import map, which the CSP would refuse.
  const text = readFileSync(`node_modules/${source}`, "utf8")
    .replace(/from ?["']preact["']/g, 'from "./preact.js"')
    .replace(/from ?["']preact\/hooks["']/g, 'from "./hooks.js"')
    .replace(/^\/\/# sourceMappingURL=.*\n?/m, "");
  if (!process.argv.includes("--check")) writeFileSync(`${FOLDER}/${name}`, text);
  else if (readFileSync(`${FOLDER}/${name}`, "utf8") !== text) throw new Error(`${name} is stale: npm run vendor`);
}
