// A W3C WebDriver client, for what Playwright cannot drive: a stock WebKit, and a Firefox add-on.
import { writeFile } from 'node:fs/promises';
import { startServerProgram } from './programs.mjs';

/** Starts the driver at `path` and opens a session. The result has the shape that engines.mjs describes. */
export async function openSession(path, { args = [], env, capabilities }) {
  const driver = await startServerProgram(path, (port) => ['--host=127.0.0.1', `--port=${port}`, ...args], {
    env: { ...process.env, ...env },
  });

  async function request(method, route, body) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(driver.origin + route, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${route}: ${value.error}: ${value.message}`);
    return value;
  }

  const session = await request('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 300_000 }, ...capabilities } },
  }).catch(async (error) => {
    await driver.close();
    throw error;
  });
  const send = (method, route, body) => request(method, `/session/${session.sessionId}${route}`, body);

  return {
    version: session.capabilities.browserVersion,
    send,
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (fn, argument = null) =>
      send('POST', '/execute/sync', { script: `return (${fn})(arguments[0]);`, args: [argument] }),
    screenshot: async (path) => writeFile(path, await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(driver.close),
  };
}
