import { getPublicKey, getSharedSecret, recoverPublicKey, schnorr, sign, verify } from 'glasscurve';
import { nobleStyleOperations } from './noble-style.mjs';

export const operations = nobleStyleOperations(
  { getPublicKey, getSharedSecret, recoverPublicKey, sign, verify },
  schnorr,
);
