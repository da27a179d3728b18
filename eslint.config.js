import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

// The files that are older than these checks. No file joins them.
const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

export default [
  { ignores: [...exclude, ".*/", "build/", "dist/", "out/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
      "no-warning-comments": ["error", { terms: ["@ts-nocheck"], location: "anywhere" }],
    },
  },
  // The type check tells which of these a page has, and which a worker.
  { files: ["mapkit/**"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  { ignores: ["mapkit/**"], languageOptions: { globals: globals.node } },
];
