// `make bench-web`: builds the page and serves it on loopback until interrupted.
import { join } from 'node:path';
import { main, Refusal, root } from '../reproducible-build/script.mjs';
import { buildSite, serveSite } from './node/site.mjs';

const folder = join(root, 'build/bench-web');
const causes = { EADDRINUSE: 'is in use', EACCES: 'needs more rights than this user has' };

await main(async () => {
  const port = process.env.PORT || '0';
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Refusal('PORT must be a number from 0 to 65535.');
  // The port comes first: whoever holds it may be serving the folder that the build empties.
  const server = await serveSite(folder, { port: Number(port) }).catch((error) => {
    if (!causes[error.code]) throw error;
    throw new Refusal(`Port ${port} ${causes[error.code]}. Set another PORT, or none to get a free one.`);
  });
  await buildSite(folder).catch(async (error) => {
    await server.close();
    throw error;
  });
  console.log(`Open ${server.origin}/ (Ctrl-C stops the server). The static files are in build/bench-web.`);
});
