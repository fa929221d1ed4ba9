// An application that only signs and verifies. Its inputs are those of tests/platforms/runtimes/known-answer.mjs.
import { getPublicKey, sign, verify } from 'glasscurve';

const digest = new Uint8Array(32).fill(0xff);
const secretKey = new Uint8Array(32).fill(1, 31);
const signature = sign(digest, secretKey, { prehash: false });
const valid = verify(signature, digest, getPublicKey(secretKey), { prehash: false });
console.log(JSON.stringify({ signature: [...signature], valid }));
