// noble's Signature class, with recovery on the module. A signature is public.
import { Signature as OurSignature } from '../../../secp256k1/encoding/signature.js';
import { recoverPublicKey } from '../../../secp256k1/protocols/ecdsa.js';
import { adopting, decline, type FunctionPatch, patchClass, subclassOf } from '../../wrapping.js';
import { readBytes } from '../noble/inputs.js';
import { prefer } from './inputs.js';
import { type PointClass, pointOfKey } from './point.js';
import type { Dialect } from './versions.js';

export interface NobleSignature {
  r: bigint;
  s: bigint;
  recovery?: number;
}

export interface SignatureClass {
  new (r: bigint, s: bigint, recovery?: number): NobleSignature;
  prototype: NobleSignature;
}

export interface WrappedSignature {
  Signature: SignatureClass;
  /** For a function of the original that may give a Signature: that becomes the subclass's. */
  adopted: FunctionPatch;
}

/** Recovered keys are of the class `Point`. `adoptKey` makes them so when the original has recovered one. */
export function wrapSignature(
  Original: SignatureClass,
  dialect: Dialect,
  Point: PointClass,
  adoptKey?: FunctionPatch,
): WrappedSignature {
  const Signature = subclassOf(Original);
  const adopted = adopting((result) => {
    const { r, s, recovery, constructor: Class } = result as NobleSignature;
    return Class === Original ? new Signature(r, s, recovery) : result;
  });

  function recover(this: NobleSignature | undefined, digest: unknown): unknown {
    if (!(this instanceof Original)) decline();
    const signature = new OurSignature(this.r, this.s, this.recovery).toBytes('recovered');
    const opts = { prehash: false, isCompressed: false };
    return pointOfKey(Point, recoverPublicKey(signature, readBytes(dialect, digest), opts));
  }

  patchClass(
    Signature,
    { fromBytes: adopted, fromCompact: adopted, fromDER: adopted },
    {
      addRecoveryBit: adopted,
      normalizeS: adopted,
      recoverPublicKey: prefer(recover, adoptKey),
    },
  );
  return { Signature, adopted };
}
