// The loader runs only the pinned bytes, embedded or given to `init`, and it and the module stay small.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { encodePoint, G, sha256 } from '../model/secp256k1.mjs';
import { concat, flipBit, toBytes, toHex } from '../support/bytes.mjs';
import { Random } from '../support/random.mjs';
import { freshSlim, lib, readModule } from './library.mjs';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const gzipped = (data) => gzipSync(data, { level: 9 }).length;
const importText = (text) => import(`data:text/javascript;base64,${Buffer.from(text).toString('base64')}`);

const bytes = readModule();
const changed = flipBit(bytes, 8 * 20_000);
const mismatch = (given) => new RegExp(`${toHex(sha256(given))}.*${lib.wasmSha256}`);

const assertWorks = (library) => assert.deepEqual(library.getPublicKey(toBytes(1n)), encodePoint(G));
const assertNotLoaded = (library) => assert.throws(() => library.getPublicKey(toBytes(1n)), /await init/);

test('the module has the published hash and no imports, and is at most 28 KB gzipped', () => {
  assert.equal(lib.wasmSha256, toHex(sha256(bytes)));
  assert.ok(read('wasm/SHA256SUMS').includes(`${lib.wasmSha256}  secp256k1.wasm\n`));
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(bytes)), []);
  assert.ok(gzipped(bytes) <= 28_000, `${gzipped(bytes)} bytes`);
});

test('the loader is one file of at most 100 lines, and 1.5 KB minified and gzipped', () => {
  const source = read('js/src/common/loader.ts');
  assert.doesNotMatch(source, /^import/m);
  assert.ok(source.trimEnd().split('\n').length <= 100);
  const { code } = transformSync(source, { loader: 'ts', minify: true, format: 'esm', target: 'es2020' });
  assert.ok(gzipped(code) <= 1500, `${gzipped(code)} bytes`);
});

test('importing compiles nothing, the first call compiles once, and changed embedded bytes never compile', async (t) => {
  const text = read('dist/esm/secp256k1/index.js');
  const signature = lib.sign(bytes, toBytes(1n));
  const { mock } = t.mock.method(WebAssembly, 'Module');
  const tampered = await importText(text.replace(toHex(bytes), toHex(changed)));
  const intact = await importText(text);
  const uses = [
    () => tampered.keygen(),
    () => tampered.verify(signature, bytes, encodePoint(G)),
    () => tampered.verifyBatch([{ signature, message: bytes, publicKey: encodePoint(G) }]),
    () => tampered.utils.isValidPublicKey(encodePoint(G)),
  ];
  for (const use of uses) assert.throws(use, mismatch(changed));
  assert.equal(mock.callCount(), 0);
  assertWorks(intact);
  assertWorks(intact);
  assert.equal(mock.callCount(), 1);
});

test('slim has the same exports and init, and no embedded module', async () => {
  assert.deepEqual(Object.keys(await freshSlim()), [...Object.keys(lib), 'init'].sort());
  for (const target of ['esm', 'cjs']) assert.ok(!read(`dist/${target}/slim.js`).includes('0061736d'));
});

test('init takes bytes and responses in every form', async () => {
  const sources = [
    bytes,
    Buffer.from(bytes),
    concat([1], bytes, [2]).subarray(1, -1),
    bytes.slice().buffer,
    runInNewContext('Uint8Array').from(bytes),
    runInNewContext('Uint8Array').from(bytes).buffer,
    new Response(bytes),
    Promise.resolve(new Response(bytes)),
  ];
  for (const source of sources) {
    const slim = await freshSlim();
    assertNotLoaded(slim);
    assert.equal(await slim.init(source), undefined);
    assertWorks(slim);
  }
});

test('init compiles its own copy, so a later change to the bytes is harmless', async (t) => {
  const [slim, given] = [await freshSlim(), bytes.slice()];
  const { mock } = t.mock.method(WebAssembly, 'Module');
  const loading = slim.init(given);
  given.fill(0);
  await loading;
  assert.deepEqual(mock.calls[0].arguments, [bytes]);
  assertWorks(slim);
});

test('every init checks its bytes and shows both hashes; a refusal compiles and unloads nothing', async (t) => {
  const random = new Random('init');
  const slim = await freshSlim();
  const { mock } = t.mock.method(WebAssembly, 'Module');
  // The short ones also take the loader's own SHA-256 through every length of padding.
  const wrong = Array.from({ length: 130 }, (_, length) => bytes.slice(0, length));
  wrong.push(bytes.slice(0, -1), concat(bytes, [0, 1, 0]));
  wrong.push(...[0, random.int(8 * bytes.length), 8 * bytes.length - 1].map((bit) => flipBit(bytes, bit)));
  for (const given of wrong) await assert.rejects(slim.init(given), mismatch(given));
  assert.equal(mock.callCount(), 0);
  assertNotLoaded(slim);

  await Promise.all([slim.init(bytes), slim.init(bytes)]);
  assertWorks(slim);
  await assert.rejects(slim.init(changed), mismatch(changed));
  assertWorks(slim);
});

test('init rejects what cannot be hashed', async () => {
  const slim = await freshSlim();
  for (const source of [undefined, null, 1, {}, [...bytes], new WebAssembly.Module(bytes)]) {
    await assert.rejects(slim.init(source), { name: 'TypeError', message: /^source must be/ });
  }
  const used = new Response(bytes);
  await used.arrayBuffer();
  await assert.rejects(slim.init(used), /no body left/);
  const nodeFetched = { ok: true, headers: new Headers(), body: Readable.from([bytes]) };
  await assert.rejects(slim.init(nodeFetched), /no web stream.*arrayBuffer/);
  await assert.rejects(slim.init(new URL('../../wasm/secp256k1.wasm', import.meta.url)), /pass its bytes/);
  assertNotLoaded(slim);
});

test('init by URL says what a server did wrong, and a later init succeeds', async (t) => {
  const half = bytes.slice(0, bytes.length >> 1);
  const endless = (response) => response.write(bytes, (error) => error || endless(response));
  const routes = {
    '/good': [(response) => response.end(bytes)],
    '/gzip': [(response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(bytes))],
    '/moved': [(response) => response.writeHead(302, { location: '/good' }).end()],
    '/missing': [(response) => response.writeHead(404).end(bytes), /\/missing .* status 404/],
    '/page': [
      (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
      /text\/html/,
    ],
    '/half': [(response) => response.end(half), new RegExp(`has ${half.length} bytes`)],
    '/cut': [(response) => response.write(half, () => response.socket.end()), /broke off/],
    '/endless': [endless, /is longer than the module/],
    '/changed': [(response) => response.end(changed), mismatch(changed)],
    '/dropped': [(response) => response.destroy(), /could not fetch .*\/dropped/],
  };
  const server = createServer((request, response) => routes[request.url][0](response)).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  for (const [path, [, error]] of Object.entries(routes)) {
    const slim = await freshSlim();
    if (error) {
      await assert.rejects(slim.init(origin + path), error);
      assertNotLoaded(slim);
    }
    await slim.init(error ? new URL('/good', origin) : origin + path);
    assertWorks(slim);
  }
});

test('without WebAssembly, or where compiling is forbidden, the error names the remedy', async (t) => {
  const slim = await freshSlim();
  const real = WebAssembly;
  t.after(() => Object.assign(globalThis, { WebAssembly: real }));
  globalThis.WebAssembly = undefined;
  await assert.rejects(slim.init(bytes), /WebAssembly is missing.*enable it/);
  globalThis.WebAssembly = real;

  // V8 and SpiderMonkey refuse at the first of these steps, and WebKit at the second.
  const refuse = () => assert.fail('disallowed by embedder');
  const remedy = /'wasm-unsafe-eval'.*disallowed by embedder/;
  for (const step of ['Module', 'Instance']) {
    const embedded = await importText(`${read('dist/esm/secp256k1/index.js')}// ${step}`);
    const { mock } = t.mock.method(WebAssembly, step, new Proxy(WebAssembly[step], { construct: refuse }));
    await assert.rejects(slim.init(bytes), remedy);
    assert.throws(() => embedded.keygen(), remedy);
    mock.restore();
    assertWorks(embedded);
  }
  await slim.init(bytes);
  assertWorks(slim);
});
