// A static file server on loopback.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const types = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** Makes a page cross-origin isolated, which gives it a fine clock and SharedArrayBuffer. */
export const isolationHeaders = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/**
 * `routes` maps the start of a URL's path to a folder, or to a function (request, response); the longest
 * match wins. Every response carries `headers`. Gives { origin, close() }.
 */
export async function serve(routes, { headers = {}, port = 0 } = {}) {
  const server = createServer((request, response) => {
    // Parsing resolves every "..", and the path is not decoded afterwards, so it stays inside its folder.
    const { pathname } = new URL(`http://127.0.0.1/${request.url.slice(1)}`);
    const prefixes = Object.keys(routes).sort((a, b) => b.length - a.length);
    const prefix = prefixes.find((start) => pathname.startsWith(start));
    const route = routes[prefix];
    for (const header of Object.entries({ 'cache-control': 'no-store', ...headers }))
      response.setHeader(...header);

    if (route === undefined) response.writeHead(404).end();
    else if (typeof route === 'function') route(request, response);
    else
      sendFile(
        response,
        join(route, pathname.slice(prefix.length), pathname.endsWith('/') ? 'index.html' : ''),
      );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function sendFile(response, path) {
  readFile(path).then(
    (body) => response.writeHead(200, { 'content-type': types[extname(path)] ?? 'text/plain' }).end(body),
    () => response.writeHead(404).end(),
  );
}
