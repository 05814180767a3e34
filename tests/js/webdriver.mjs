// Just enough of the WebDriver protocol to use Firefox and WebKit, which Playwright drives only in its own builds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** For each browser, the command that starts its driver on a port, and what to ask the driver for. */
export const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], ...(process.env.FIREFOX && { binary: process.env.FIREFOX }) } },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `${port}`;
}

/** Tries something until it gives a true value, for up to half a minute. */
export async function until(attempt) {
  for (const deadline = Date.now() + 30000; Date.now() < deadline; await sleep(20)) {
    if (await attempt()) return;
  }
  throw new Error(`waited in vain for ${attempt}`);
}

/** Starts a browser, and gives use() a function that sends commands to its session. */
export async function withBrowser({ command, capabilities }, use) {
  const port = await freePort();
  const [program, ...options] = command(port);
  const driver = spawn(program, options, { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { ...request, signal: AbortSignal.timeout(60000) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(() => send("/status").catch(() => false));
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    const session = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
    await use(session).finally(() => session("", undefined, "DELETE"));
  } finally {
    process.kill(-driver.pid);
  }
}
