// Pages that differ from the usual: a strict policy, no WebAssembly, plain HTTP, another realm.
import { knownSignature } from '../runtimes/known-answer.mjs';
import { plainHost } from './engines.mjs';
import { expect, test } from './fixtures.mjs';

const signBothWays = async () => {
  const { signEmbedded, initAndSign } = await import('/tests/platforms/browsers/pages/sign.mjs');
  return [await signEmbedded(), await initAndSign('/wasm/secp256k1.wasm')];
};
const both = (value) => [value, value];

test("a policy needs no more than 'wasm-unsafe-eval'", async ({ engine, repository }) => {
  await engine.goto(`${repository.origin}/blank?default-src 'self' 'wasm-unsafe-eval'`);
  expect(await engine.evaluate(signBothWays)).toEqual(both(knownSignature));
});

test('under a policy that blocks WebAssembly, the error names the remedy', async ({ engine, repository }) => {
  await engine.goto(`${repository.origin}/blank?default-src 'self'`);
  expect(await engine.evaluate(signBothWays)).toEqual(
    both(expect.stringMatching(/glasscurve: .*Content-Security-Policy needs 'wasm-unsafe-eval'/)),
  );
});

test('without WebAssembly, importing works and the error names the cause', async ({ engine }) => {
  await engine.evaluate(() => delete globalThis.WebAssembly);
  expect(await engine.evaluate(signBothWays)).toEqual(
    both(expect.stringMatching(/glasscurve: WebAssembly is missing.*enable it/)),
  );
});

test('on plain HTTP it loads, and still refuses a changed byte', async ({ engine, repository }, {
  project,
}) => {
  // WebKit has no setting that gives loopback an insecure name, so there the test takes crypto.subtle away.
  if (project.name === 'webkit') await engine.evaluate(() => delete Crypto.prototype.subtle);
  else await engine.goto(`${repository.origin.replace('127.0.0.1', plainHost)}/blank`);
  expect(await engine.evaluate(() => typeof crypto.subtle)).toBe('undefined');

  const changed = await engine.evaluate(async () => {
    const bytes = new Uint8Array(await (await fetch('/wasm/secp256k1.wasm')).arrayBuffer());
    bytes[bytes.length - 1] ^= 1;
    return (await import('/tests/platforms/browsers/pages/sign.mjs')).initAndSign(bytes);
  });
  expect(changed).toMatch(/refusing to run a module with SHA-256/);
  expect(await engine.evaluate(signBothWays)).toEqual(both(knownSignature));
});

test("an iframe's arrays are taken, and views with an offset", async ({ engine }) => {
  const outcomes = await engine.evaluate(async () => {
    const { signEmbedded, initAndSign } = await import('/tests/platforms/browsers/pages/sign.mjs');
    const frame = document.body.appendChild(document.createElement('iframe')).contentWindow;
    const foreign = (bytes) => new frame.Uint8Array(bytes);
    const foreignView = (bytes) => foreign([7, 7, 7, ...bytes, 7]).subarray(3, -1);
    const url = new frame.URL('/wasm/secp256k1.wasm', location.href);
    const wasm = new Uint8Array(await (await fetch(url)).arrayBuffer());
    return [
      await signEmbedded(foreign),
      await signEmbedded(foreignView),
      await initAndSign(foreignView(wasm)),
      await initAndSign(foreign(wasm).buffer),
      await initAndSign(url),
      await initAndSign(new frame.Response(wasm)),
    ];
  });
  expect(outcomes).toEqual(Array(6).fill(knownSignature));
});
