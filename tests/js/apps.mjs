// The packed module in apps: the manual's lines in Node.js, with Vite and without a bundler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

import * as vite from "vite";

import { launch } from "./browser.mjs";
import { test } from "./cases.mjs";

const build = process.env.MS_BUILD;
const app = `${build}/js/app`;
const manual = readFileSync("src/docs/browser.md", "utf8");
const run = (program, ...given) => execFileSync(program, given, { cwd: app, encoding: "utf8" });

/** Saves the manual's code block with this name as a file of that name. */
function save(name) {
  const [, text] = manual.match(new RegExp(`\`\`\`\\w+ ${name}\n([^]*?)\`\`\``));
  writeFileSync(`${app}/${name}`, text);
}

// The app lies under the tools' folder, so it finds the host there.
rmSync(app, { recursive: true, force: true });
mkdirSync(app);
writeFileSync(`${app}/package.json`, '{ "type": "module" }');
const archive = readdirSync(build).find((name) => /^sqlite-minesweeper-.*\.tgz$/.test(name));
run("npm", "install", "--silent", "--offline", "--os=win32", "--cpu=arm64", `${build}/${archive}`);
["app.js", "worker.js", "vite.config.js", "plain.html"].forEach(save);
writeFileSync(
  `${app}/index.html`,
  `<script type="module">import "./app.js";
  new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => console.log(data);</script>`,
);

const browser = await launch();

/** Visits an address, and waits for these lines in the console. */
async function expectLogs(page, address, lines) {
  const seen = lines.map((line) => page.waitForEvent("console", (message) => message.text() === line));
  await page.goto(address);
  await Promise.all(seen);
}

/** Serves the first of some folders that has a file. */
async function serve(...folders) {
  const types = { ".html": "text/html", ".wasm": "application/wasm" };
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const file = folders.map((folder) => folder + path).find(existsSync);
    response.writeHead(file ? 200 : 404, { "Content-Type": types[extname(path)] ?? "text/javascript" });
    response.end(file && readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}`;
}

await test("apps: Node.js", () => assert.equal(run("node", "app.js").trim(), "B1M"));

await test("apps: the types fit the host's", () => {
  const options = "--noEmit --strict --allowJs --checkJs --skipLibCheck --module nodenext --target es2022".split(" ");
  assert.equal(run(`${build}/js/node_modules/.bin/tsc`, ...options, "app.js"), "");
});

await test("apps: built by Vite, on the main thread and in a worker whose games outlast a reload", async () => {
  await vite.build({ root: app, logLevel: "error" });
  const [page, origin] = [await browser.newPage(), await serve(`${app}/dist`)];
  await expectLogs(page, `${origin}/index.html`, ["B1M", "games: 1"]);
  await expectLogs(page, `${origin}/index.html`, ["B1M", "games: 2"]);
});

await test("apps: under Vite's development server", async () => {
  const server = await vite.createServer({ root: app, logLevel: "error", server: { host: "127.0.0.1", fs: { allow: [`${build}/js`] } } });
  await server.listen();
  await expectLogs(await browser.newPage(), server.resolvedUrls.local[0], ["B1M"]);
  await server.close();
});

await test("apps: without a bundler", async () => {
  await expectLogs(await browser.newPage(), `${await serve(app, `${build}/js`)}/plain.html`, ["B1M"]);
});

await test("apps: a host that is too old is named", async () => {
  const page = await browser.newPage();
  await page.goto(`${await serve(app, `${build}/js`)}/package.json`);
  const message = await page.evaluate(async () => {
    const { default: start } = await import("/node_modules/too-old-host/sqlite-wasm/jswasm/sqlite3.mjs");
    const { load } = await import("/node_modules/sqlite-minesweeper/wasm.mjs");
    return load(await start()).catch((error) => error.message);
  });
  assert.match(message, /needs @sqlite.org\/sqlite-wasm 3.49.2 or later, but this is 3.41.2/);
});

await browser.close();
