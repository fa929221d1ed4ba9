// Builds js/examples/cdn, and serves its page and its CDN on two loopback origins.
import { join } from 'node:path';
import { root, run, temporaryFolder } from '../../support/install.mjs';
import { serve } from './server.mjs';

/** Gives { url, cdnUrl, cdnFolder, routes, close() }. A route added to `routes` takes over a path of the CDN. */
export async function serveCdnExample() {
  const out = temporaryFolder();
  const cdnFolder = join(out, 'cdn');
  const routes = { '/': cdnFolder };
  const cdn = await serve(routes, { headers: { 'access-control-allow-origin': '*' } });
  const site = await serve({ '/': join(out, 'site') });
  const cdnUrl = `${cdn.origin}/`;
  run(process.execPath, [join(root, 'js/examples/cdn/build.mjs'), out, cdnUrl]);
  return {
    url: `${site.origin}/`,
    cdnUrl,
    cdnFolder,
    routes,
    close: () => Promise.all([site.close(), cdn.close()]),
  };
}
