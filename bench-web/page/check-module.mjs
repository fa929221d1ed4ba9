import { init, wasmSha256 } from 'glasscurve/slim';
import { bytesToHex } from '../peers/reference.mjs';
import { fetchFile } from './fetch-file.mjs';

const refusalOf = (bytes) =>
  init(bytes).then(
    () => undefined,
    (error) => error.message,
  );

async function browserCheck(bytes) {
  if (!crypto.subtle) return { detail: 'Not checked: browsers offer their own SHA-256 only over HTTPS' };
  const hash = bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
  const passed = hash === wasmSha256;
  return { passed, detail: passed ? 'Computed with crypto.subtle, not with our code' : `It found ${hash}` };
}

/** Checks the served module in four ways. Each check is { passed, detail }; one that cannot run has no `passed`. */
export async function checkModule() {
  const bytes = new Uint8Array(await (await fetchFile('secp256k1.wasm')).arrayBuffer());
  const sums = await (await fetchFile('SHA256SUMS')).text();
  const position = Math.floor(Math.random() * bytes.length);
  const refusal = await refusalOf(bytes);
  const changedRefusal = await refusalOf(bytes.with(position, bytes[position] ^ 1));
  const count = (number) => number.toLocaleString('en');
  return {
    wasmSha256,
    checks: {
      published: {
        passed: sums.includes(`${wasmSha256}  secp256k1.wasm`),
        detail: 'Compare it with the README, or with your own build',
      },
      browser: await browserCheck(bytes),
      accepts: {
        passed: !refusal,
        detail: refusal ?? `${count(bytes.length)} bytes, hashed before they were compiled`,
      },
      refuses: {
        passed: Boolean(changedRefusal?.includes(wasmSha256)),
        detail: `Byte ${count(position)}, chosen at random just now`,
      },
    },
  };
}
