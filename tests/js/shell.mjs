// The SQL scripts in a shell of another platform. MS_OTHER_SHELL is its command, and
// MS_OTHER_EXTENSION what it loads. One run takes all cases, since starting it may be slow.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

import { test } from "./cases.mjs";
import { runNatively, SAME_EVERYWHERE } from "./native.mjs";
import { checkStatement, scriptCases } from "./scripts.mjs";

const END = "end-of-statement";
const sameAsNative = Object.entries(SAME_EVERYWHERE).map(([title, sql]) => ({
  name: `${title} as in the native build`,
  statements: [{ sql, output: [runNatively(sql).replaceAll("\r", "")] }],
}));
const cases = [...scriptCases(), ...sameAsNative];

const lines = [];
const lastLines = [];
for (const { statements } of cases) {
  lines.push(".open", `.load ${process.env.MS_OTHER_EXTENSION}`);
  for (const { sql } of statements) lastLines.push(lines.push(...sql.trimEnd().split("\n"), `.print ${END}`));
}
const run = { input: `${lines.join("\n")}\n`, encoding: "utf8", shell: true, maxBuffer: 1 << 28, timeout: 600000 };
const { stdout, stderr } = spawnSync(process.env.MS_OTHER_SHELL, run);

// Errors come apart from the output, and are matched with their statements by line.
const results = stdout.replaceAll("\r", "").split(`${END}\n`).map((output) => ({ output: output.slice(0, -1) }));
assert.equal(results.length, lastLines.length + 1, stderr);
for (const error of stderr.split(/^(?=.*rror near line \d+)/m)) {
  const line = error.match(/near line (\d+)/)?.[1];
  if (line) results[lastLines.findIndex((last) => last >= line)].error = error;
}

for (const { name, statements } of cases) {
  const given = results.splice(0, statements.length);
  await test(name, () => statements.forEach((statement, i) => checkStatement(statement, given[i])));
}
