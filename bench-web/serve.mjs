// `make bench-web`: builds the page and serves it on loopback until interrupted.
import { fileURLToPath } from 'node:url';
import { buildSite, serveSite } from './node/site.mjs';

const folder = await buildSite(fileURLToPath(new URL('../build/bench-web', import.meta.url)));
const { origin } = await serveSite(folder, { port: Number(process.env.PORT ?? 0) });
console.log(`Open ${origin}/ (Ctrl-C stops the server). The static files are in build/bench-web.`);
