// A user's program. It is checked as an ES module and as CommonJS against the installed package, and then run.
import {
  type BatchItem,
  etc,
  keygen,
  Point,
  type PreparedKey,
  precompute,
  schnorr,
  sign,
  tweak,
  verify,
  verifyBatch,
  wasmSha256,
} from 'glasscurve';
import { affine } from 'glasscurve/curve';
import * as ed25519 from 'glasscurve/ed25519';
import { dh, dhfs, mulGen, type ServerResponse } from 'glasscurve/snowshoe';

declare const console: { log(text: string): void };

const { secretKey, publicKey } = keygen();
const message = Uint8Array.of(1, 2, 3);
const signature: Uint8Array = sign(message, secretKey, { format: 'der' });
const items: BatchItem[] = [{ signature, message, publicKey }];
const prepared: PreparedKey = precompute(publicKey, { window: 6 });
const parity: 0 | 1 = tweak.negateXOnly(schnorr.getPublicKey(secretKey)).parity;

const server = dh.keygen();
const { hello, state } = dhfs.start();
const { key, reply, tag }: ServerResponse = dhfs.respond(hello, server.secretKey);

const signer: ed25519.Signer = ed25519.createSigner(secretKey);

const checks: boolean[] = [
  verify(signature, message, publicKey, { format: 'der' }),
  ...verifyBatch(items, { format: 'der' }),
  prepared.verifySchnorr(schnorr.sign(message, secretKey), message),
  Point.fromBytes(affine.toPublicKey(affine.multiplyBase(secretKey))).toHex() === etc.bytesToHex(publicKey),
  parity === 1,
  ed25519.verify(signer.sign(message), message, signer.publicKey, { zip215: false }),
  etc.bytesToHex(dhfs.finish(state, reply, tag, server.publicKey)) === etc.bytesToHex(key),
];
console.log(`${checks.every((check) => check)} ${wasmSha256}`);

// These would be accepted if the types had fallen back to `any`.
export function mistakes(): void {
  // @ts-expect-error A message is bytes.
  sign('text', secretKey);
  // @ts-expect-error There is no such format.
  verify(signature, message, publicKey, { format: 'hex' });
  // @ts-expect-error A scalar is bytes here.
  affine.multiplyBase(1n);
  // @ts-expect-error No function signs under a public key from its caller.
  ed25519.sign(message, secretKey, publicKey);
  // @ts-expect-error The flag goes in an object.
  mulGen(secretKey, true);
}
