import { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
import { nobleStyleOperations } from '../lib/noble-style.mjs';

export const operations = nobleStyleOperations(secp256k1, schnorr);
