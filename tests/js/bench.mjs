// Large clicks in WebAssembly against the native build. The two take turns, and each one's best counts.
import { openHost } from "./hosts.mjs";
import { countTo, runNatively } from "./native.mjs";

const CLICKS = 40;
const sqlite3 = await openHost("@sqlite.org/sqlite-wasm");
console.log("1000 x 1000     native ms    wasm ms      ratio");
for (const mines of [1000, 50000, 90000]) {
  const setUp = `CREATE TABLE boards AS ${countTo(CLICKS)}
    SELECT ms_new(1000, 1000, ${mines}, i, 500, 500) AS board FROM n;`;
  const click = "SELECT count(ms_update(board, 500, 500)) FROM boards;\n";
  const db = new sqlite3.oo1.DB();
  db.exec(setUp);
  let [native, wasm] = [Infinity, Infinity];
  for (let round = 0; round < 4; round++) {
    const report = runNatively(`${setUp}\n.timer on\n${click.repeat(8)}`);
    for (const [, seconds] of report.matchAll(/real ([\d.]+)/g)) native = Math.min(native, 1000 * seconds);
    for (let i = 0; i < 8; i++) {
      const start = performance.now();
      db.exec(click);
      wasm = Math.min(wasm, performance.now() - start);
    }
  }
  db.close();
  const figures = [native / CLICKS, wasm / CLICKS, wasm / native];
  console.log(`${mines / 1e4}% mines`.padEnd(14) + figures.map((x) => x.toFixed(2).padStart(11)).join(""));
}
