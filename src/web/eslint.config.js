import js from "@eslint/js";
import globals from "globals";

const built = { WORKER_SOURCE: "readonly", SAMPLE_REPLAY: "readonly" };
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...built } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Text stays text." }))],
    },
  },
  { files: ["src/package/node/index.js"], languageOptions: { sourceType: "commonjs" } },
];
