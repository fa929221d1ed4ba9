// Writes OUT/cdn, to upload to CDN_URL, and OUT/site, the page that pins it.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [out, cdnUrl] = process.argv.slice(2);
if (!/^https?:\/\/[\w.:/@~-]+\/$/.test(cdnUrl)) {
  console.error('usage: node build.mjs OUT CDN_URL, where CDN_URL is like https://cdn.example/glasscurve/');
  process.exit(1);
}

// The pin comes from the installed package, which your lock file pins in turn. Never take it from the CDN.
const script = new URL(import.meta.resolve('glasscurve/slim'));
const integrity = `sha384-${createHash('sha384').update(readFileSync(script)).digest('base64')}`;
cpSync(script, join(out, 'cdn/slim.js'));
cpSync(new URL(import.meta.resolve('glasscurve/secp256k1.wasm')), join(out, 'cdn/secp256k1.wasm'));

for (const name of ['page.js', 'signer.js', 'page.css', 'import-pinned.js']) {
  cpSync(new URL(name, import.meta.url), join(out, 'site', name));
}
const page = readFileSync(new URL('index.html', import.meta.url), 'utf8');
writeFileSync(
  join(out, 'site/index.html'),
  page.replaceAll('CDN_URL', cdnUrl).replace('SCRIPT_INTEGRITY', integrity),
);
