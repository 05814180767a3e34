// Reads the SQL scripts that tests/sql/scripts.c describes, for hosts that cannot run that file.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

function readCases(path) {
  const cases = [];
  const begin = (name) => cases.push({ name: `${path}${name}`, statements: [] });
  const add = (sql, output = []) => cases.at(-1).statements.push({ sql, output });
  let pending = "";
  begin("");
  for (const line of readFileSync(path, "utf8").split("\n")) {
    const last = cases.at(-1).statements.at(-1);
    if (line.startsWith("-- test: ")) {
      begin(`: ${line.slice(9)}`);
    } else if (line.startsWith("-- It needs a table replays")) {
      add(readFileSync("sql/examples/replays.sql", "utf8"));
    } else if (line.startsWith("-->")) {
      last.output.push(line.slice(4));
    } else if (line.startsWith("--! ")) {
      last.error = line.slice(4);
    } else if (line.startsWith(".read ")) {
      add(readFileSync(line.slice(6), "utf8"));
    } else if (line && !line.startsWith("--")) {
      pending += `${line}\n`;
      const isInTrigger = /CREATE (TEMP )?TRIGGER(?![^]*;\s*END;)/.test(pending);
      if (!/;( *--.*)?$/.test(line) || isInTrigger) continue;
      add(pending);
      pending = "";
    }
  }
  assert.equal(pending, "", `${path} ends in the middle of a statement`);
  return cases.filter(({ statements }) => statements.length > 0);
}

/** Every case, each for a new database. The hosts here are too new to skip any. */
export function scriptCases() {
  return ["tests/sql", "sql/recipes"]
    .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(".sql"))
    .flatMap((path) => readCases(path));
}

/** Holds what a statement gave, `{ output, error }`, against what its script shows. */
export function checkStatement(statement, { output, error }) {
  const context = `${statement.sql}gave\n${output.slice(0, 2000)}\n${error ?? ""}`;
  if (statement.error) {
    assert.ok(error?.includes(statement.error), context);
  } else {
    assert.equal(error, undefined, context);
    assert.equal(output, statement.output.join("\n"), context);
  }
}
