// Run by Jest with jsdom, whose Uint8Array is not Node's, and which has no TextEncoder or crypto.subtle.
const { readFileSync } = require('node:fs');
const glasscurve = require('glasscurve');
const slim = require('glasscurve/slim');

const digest = Buffer.alloc(32, 0xff);
const secretKey = Buffer.alloc(32).fill(1, 31);

function expectToSign({ etc, getPublicKey, sign, verify }) {
  const signature = sign(digest, secretKey, { prehash: false });
  expect(etc.bytesToHex(signature)).toBe(process.env.KNOWN_SIGNATURE);
  expect(
    verify(Buffer.from(signature), digest, Buffer.from(getPublicKey(secretKey)), { prehash: false }),
  ).toBe(true);
}

test('a Buffer is from another realm here', () => {
  expect(navigator.userAgent).toContain('jsdom');
  expect(digest instanceof Uint8Array).toBe(false);
});

test('it signs and verifies Buffers', () => expectToSign(glasscurve));

test('it makes keys and signs with the randomness of jsdom', () => {
  const { schnorr } = glasscurve;
  const keys = schnorr.keygen();
  expect(schnorr.verify(schnorr.sign(digest, keys.secretKey), digest, keys.publicKey)).toBe(true);
});

test('the slim entry takes the module as a Buffer', async () => {
  await slim.init(readFileSync(require.resolve('glasscurve/secp256k1.wasm')));
  expectToSign(slim);
});
