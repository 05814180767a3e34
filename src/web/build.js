// Prints the page as one file. Its argument is the sample replay.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

/** @type {(name: string) => string} */
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** @type {(name: string, define?: Record<string, string>) => string} */
function bundle(name, define) {
  const { outputFiles } = buildSync({
    entryPoints: [beside(name)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    loader: { ".wasm": "binary" },
    define,
  });
  return outputFiles[0].text;
}

const script = bundle("main.js", {
  WORKER_SOURCE: JSON.stringify(bundle("worker.js", { "import.meta.url": "self.location.href" })),
  SAMPLE_REPLAY: JSON.stringify(readFileSync(process.argv[2], "utf8")),
});

const check = bundle("check.js");

/** @type {(text: string) => string} */
const hash = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

/** @type {Record<string, string>} */
const parts = {
  STYLE: readFileSync(beside("style.css"), "utf8"),
  SCRIPT: script,
  SCRIPT_HASH: hash(script),
  CHECK: check,
  CHECK_HASH: hash(check),
};
process.stdout.write(readFileSync(beside("index.html"), "utf8").replace(/@([A-Z_]+)@/g, (_, name) => parts[name]));
