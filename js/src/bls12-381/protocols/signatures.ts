// BLS signatures, with either group for the keys.
import { checkBytes, copyBytes, type OwnedBytes, withRandom } from '../../runtime/bytes.js';
import { typeError } from '../../runtime/errors.js';
import type { KeyPair } from '../../runtime/key-pair.js';
import { checkList, forEachPacked } from '../../runtime/lists.js';
import { given, tryReading } from '../../runtime/options.js';
import * as core from '../bindings.js';
import {
  argumentsOf,
  type CheckedPoint,
  fieldsOf,
  isCompressed,
  isProven,
  type PointInput,
  type PointOptions,
  type ProvenKey,
  pack,
  remember,
  tagOf,
} from '../points/checked.js';
import { deriveMasterKey } from './keys.js';

/** The options of a verification. */
export interface VerifyOptions {
  /** The domain separation tag, which must not be empty. The default is `DST.basic`; Ethereum's is `DST.possession`. */
  dst?: Uint8Array | string;
}

/** The options of `sign`. */
export interface SignOptions extends VerifyOptions, PointOptions {}

/** One signer's share of an aggregate signature. */
export interface SignerItem {
  /** What it signed. */
  message: Uint8Array;
  /** Its key. */
  publicKey: PointInput;
}

/** One item of `verifyBatch`. */
export interface SignedItem extends SignerItem {
  /** Its signature. */
  signature: Uint8Array;
}

/**
 * What `longSignatures` and `shortSignatures` offer. A secret key that is not from 1 to n − 1 throws
 * `ERR_INVALID_SCALAR`. A verification gives false for a bad key or signature, and for a key at infinity. It throws
 * `ERR_INVALID_LENGTH` for a signature that is not of the compressed length.
 */
export interface SignatureScheme {
  /** The tags of the draft's three schemes. Under `augmented`, put the signer's public key in front of each message. */
  readonly DST: Readonly<Record<'basic' | 'augmented' | 'possession', string>>;
  /** A secret key, as `deriveMasterKey` makes it, and its public key. The seed is random if left out. */
  keygen(seed?: Uint8Array): KeyPair;
  /** The public key of `secretKey`. */
  getPublicKey(secretKey: Uint8Array, opts?: PointOptions): OwnedBytes;
  /** The one signature of `message`. The time depends on the message, and not on the key. */
  sign(message: Uint8Array, secretKey: Uint8Array, opts?: SignOptions): OwnedBytes;
  /** Whether `signature` is valid. It must be compressed, so a message has one valid signature under each key. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: PointInput, opts?: VerifyOptions): boolean;
  /**
   * What `verify` gives for each item, in about half the time. A malformed item gives false, and affects no other.
   * **The result is an array, which is always truthy**, so test its elements.
   */
  verifyBatch(items: readonly SignedItem[], opts?: VerifyOptions): boolean[];
  /** Checks a key once, for use many times. @throws `ERR_INVALID_POINT`; `ERR_INFINITY` */
  checkPublicKey(publicKey: PointInput): CheckedPoint;
  /** The proof that the owner of this key's public key has its secret. */
  provePossession(secretKey: Uint8Array, opts?: PointOptions): OwnedBytes;
  /** Whether `proof` is what `provePossession` gives for this key. */
  verifyPossession(proof: Uint8Array, publicKey: PointInput): boolean;
  /**
   * Checks a key and its proof of possession, so that it can be aggregated.
   * @throws `ERR_INVALID_SIGNATURE` for a wrong proof, and as `checkPublicKey` does
   */
  checkPossession(proof: Uint8Array, publicKey: PointInput): ProvenKey;
  /**
   * The same on your word, for a key whose proof was checked elsewhere, as Ethereum's chain checks its validators'.
   * **DANGEROUS: with one key that has no proof, its maker can forge an aggregate signature of everybody.**
   */
  assumePossessionDangerous(publicKey: PointInput): ProvenKey;
  /** One signature that stands for all of these. @throws `ERR_INVALID_LENGTH` for none; `ERR_INVALID_POINT` */
  aggregateSignatures(signatures: readonly PointInput[], opts?: PointOptions): OwnedBytes;
  /**
   * The key under which these signers' aggregate signature of one message is valid.
   * @throws `ERR_INVALID_TYPE` unless each is a `ProvenKey`; `ERR_INVALID_LENGTH` for none; `ERR_INFINITY` if they cancel
   */
  aggregatePublicKeys(publicKeys: readonly ProvenKey[], opts?: PointOptions): OwnedBytes;
  /**
   * Whether all of these signed the one message. No keys give false.
   * @throws `ERR_INVALID_TYPE` unless each is a `ProvenKey`
   */
  fastAggregateVerify(
    signature: Uint8Array,
    message: Uint8Array,
    publicKeys: readonly ProvenKey[],
    opts?: VerifyOptions,
  ): boolean;
  /**
   * Whether each of these signed its own message. No items give false. So do two equal messages, unless every key is
   * a `ProvenKey`.
   */
  aggregateVerify(signature: Uint8Array, items: readonly SignerItem[], opts?: VerifyOptions): boolean;
}

function provenFields(key: ProvenKey, name: string): Uint8Array[] {
  if (isProven(key)) return fieldsOf(key, name);
  throw typeError(
    'ERR_INVALID_TYPE',
    `${name} must come from checkPossession: without a proof of possession, one signer can forge for all`,
  );
}

/** The arrays are copies, since reading the next property may run a getter that changes them. */
export const signedFields = (item: SignedItem) => [
  copyBytes(given(item, 'signature'), 'signature'),
  copyBytes(given(item, 'message'), 'message'),
  ...fieldsOf(given(item, 'publicKey'), 'publicKey'),
];

export function dstOf(opts: VerifyOptions = {}): Uint8Array | undefined {
  const dst = given(opts, 'dst');
  return dst === undefined ? undefined : copyBytes(tagOf(dst), 'dst');
}

function scheme(inG2: boolean): SignatureScheme {
  // These are for a caller to pass. The default is the module's own.
  const tag = (name: string) => `BLS_SIG_BLS12381G${inG2 ? 2 : 1}_XMD:SHA-256_SSWU_RO_${name}_`;
  const DST = Object.freeze({ basic: tag('NUL'), augmented: tag('AUG'), possession: tag('POP') });
  const checkKey = (publicKey: PointInput, proof?: Uint8Array) =>
    core.checkKey(inG2, ...argumentsOf(publicKey), proof);

  return Object.freeze({
    DST,
    keygen(seed) {
      const secretKey = withRandom(seed, 32, (bytes) => deriveMasterKey(bytes as Uint8Array));
      try {
        return { secretKey, publicKey: core.publicKey(inG2, secretKey, true) };
      } catch (error) {
        secretKey.fill(0);
        throw error;
      }
    },
    getPublicKey: (secretKey, opts) => core.publicKey(inG2, secretKey, isCompressed(opts)),
    sign: (message, secretKey, opts) => core.sign(inG2, message, secretKey, dstOf(opts), isCompressed(opts)),
    verify: (signature, message, publicKey, opts) =>
      core.verify(inG2, signature, message, ...argumentsOf(publicKey), dstOf(opts)) === 1,
    verifyBatch(items, opts) {
      const [dst, verdicts] = [dstOf(opts), [] as boolean[]];
      const malformed = Array(4).fill(new Uint8Array(0));
      forEachPacked(
        checkList(items, 'items'),
        core.BATCH_MAX_ITEMS,
        (index) => tryReading(items, index, signedFields) ?? malformed,
        (chunk, _, count) => {
          for (const verdict of core.verifyBatch(inG2, chunk, count, dst)) verdicts.push(verdict === 1);
        },
      );
      return verdicts;
    },
    checkPublicKey: (publicKey) => remember(checkKey(publicKey)),
    provePossession: (secretKey, opts) => core.provePossession(inG2, secretKey, isCompressed(opts)),
    verifyPossession: (proof, publicKey) =>
      core.verifyPossession(inG2, proof, ...argumentsOf(publicKey)) === 1,
    checkPossession(proof, publicKey) {
      checkBytes(proof, 'proof'); // to the module, no proof means that none is wanted
      return remember(checkKey(publicKey, proof), true) as ProvenKey;
    },
    assumePossessionDangerous: (publicKey) => remember(checkKey(publicKey), true) as ProvenKey,
    aggregateSignatures: (signatures, opts) =>
      core.aggregateSignatures(inG2, pack(signatures, 'signatures', fieldsOf), isCompressed(opts)),
    aggregatePublicKeys: (publicKeys, opts) =>
      core.aggregateKeys(inG2, pack(publicKeys, 'publicKeys', provenFields), isCompressed(opts)),
    fastAggregateVerify: (signature, message, publicKeys, opts) =>
      core.verifySameMessage(
        inG2,
        signature,
        message,
        pack(publicKeys, 'publicKeys', provenFields),
        dstOf(opts),
      ) === 1,
    aggregateVerify(signature, items, opts) {
      let areProven = true;
      const packed = pack(items, 'items', (item, name) => {
        const message = copyBytes(given(item, 'message'), `${name}.message`);
        const publicKey = given(item, 'publicKey');
        areProven &&= isProven(publicKey);
        return [...fieldsOf(publicKey, `${name}.publicKey`), message];
      });
      return core.verifyAggregate(inG2, signature, packed, areProven, dstOf(opts)) === 1;
    },
  } satisfies SignatureScheme);
}

/** Keys of 48 bytes in G1, and signatures of 96 in G2, as in Ethereum, Filecoin and Chia. */
export const longSignatures: SignatureScheme = /* @__PURE__ */ scheme(true);

/** Keys of 96 bytes in G2, and signatures of 48 in G1, as in drand's quicknet, the Internet Computer and Sui. */
export const shortSignatures: SignatureScheme = /* @__PURE__ */ scheme(false);
