// A program written for @noble/secp256k1 3.2. It names every export, and prints only what is repeatable.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import * as secp from '@noble/secp256k1';

const { etc, Point, Signature, schnorr, utils } = secp;

secp.hashes.sha256 = sha256;
secp.hashes.hmacSha256 = (key, message) => hmac(sha256, key, message);

function show(...values: (secp.TArg<Uint8Array> | string | bigint | boolean)[]): void {
  console.log(
    values.map((value) => (typeof value === 'object' ? etc.bytesToHex(value) : `${value}`)).join(' '),
  );
}

const message: secp.Bytes = new TextEncoder().encode('a message');
const digest: secp.TRet<Uint8Array> = secp.hash(message);
const alice = secp.keygen(new Uint8Array(48).fill(1));
const bob: secp.TypedRet<Uint8Array> = utils.randomSecretKey(new Uint8Array(48).fill(2));
const bobPublic: secp.TypedArg<Uint8Array> = secp.getPublicKey(bob, false);
show(digest, alice.secretKey, alice.publicKey, bobPublic, secp.getSharedSecret(alice.secretKey, bobPublic));
show(utils.isValidSecretKey(etc.randomBytes()), utils.isValidPublicKey(bobPublic, true));

// Results must be fit for Web Crypto, whose types refuse an array that may be shared.
show(new Uint8Array(await crypto.subtle.digest('SHA-256', secp.getSharedSecret(bob, alice.publicKey))));
show(await secp.hashes.sha256Async(message), await secp.hashes.hmacSha256Async(bob, message));

const formats: secp.ECDSASignatureFormat[] = ['compact', 'recovered'];
for (const format of formats) {
  const extraEntropy: secp.ECDSAExtraEntropy = digest;
  const verifying: secp.ECDSAVerifyOpts = { format, prehash: false, lowS: false };
  const signing: secp.ECDSASignOpts = { ...verifying, extraEntropy };
  const signature = secp.sign(digest, bob, signing);
  show(signature, await secp.signAsync(message, bob, { format }));
  show(secp.verify(signature, digest, bobPublic, verifying));
  show(await secp.verifyAsync(signature, digest, alice.publicKey, verifying));
}

const parsed = Signature.fromBytes(secp.sign(message, bob));
const recoverable: secp.RecoveredSignature = new Signature(parsed.r, parsed.s).addRecoveryBit(1);
const recovering: secp.ECDSARecoverOpts = { isCompressed: false };
show(
  parsed.r,
  parsed.hasHighS(),
  secp.recoverPublicKey(recoverable.toBytes('recovered'), message, recovering),
);
show(await secp.recoverPublicKeyAsync(recoverable.toBytes('recovered'), message));

const carol = schnorr.keygen(new Uint8Array(48).fill(3));
const proof = schnorr.sign(message, carol.secretKey, digest);
show(proof, schnorr.verify(proof, message, carol.publicKey), schnorr.getPublicKey(bob));
show(await schnorr.verifyAsync(await schnorr.signAsync(message, carol.secretKey), digest, carol.publicKey));

const curve: secp.WeierstrassOpts<bigint> = Point.CURVE();
const k = etc.secretKeyToScalar(bob);
const point: secp.Point = Point.BASE.multiply(k).add(Point.fromBytes(alice.publicKey)).double();
const affine: secp.AffinePoint = point.multiplyUnsafe(etc.invert(k, curve.n)).negate().toAffine();
show(affine.x, affine.y, Point.fromAffine(affine).assertValidity().toHex(false), point.toBytes());
show(
  point.subtract(Point.fromHex(point.toHex())).is0(),
  new Point(point.X, point.Y, point.Z).equals(Point.ZERO),
);
show(etc.concatBytes(etc.hexToBytes('00ff'), etc.numberToBytesBE(etc.mod(-etc.bytesToNumberBE(digest)))));

try {
  secp.getPublicKey(etc.abytes(new Uint8Array(32), 32));
} catch (error) {
  show((error as Error).name);
}

export function mistake(): void {
  // @ts-expect-error A message is bytes. This would pass if the types had fallen back to `any`.
  secp.sign('text', bob);
}
