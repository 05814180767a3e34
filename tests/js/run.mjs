// Runs the test files that are named, such as "module" for module.mjs.
import { finish } from "./cases.mjs";

for (const name of process.argv.slice(2)) await import(`./${name}.mjs`);
finish();
