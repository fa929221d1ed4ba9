// The packages that glasscurve goes under. To add one, write its wrapper and give it a row.

export interface Target {
  /** The name in its package.json, which an alias does not change. */
  package: string;
  /** The files to wrap, in any version, as paths in the package. None may load another of them. */
  files: string[];
  /** The versions that the tests cover, as inclusive ranges. */
  versions: [first: string, last: string][];
  /** The exports of an ES module that the wrapper gets and may replace. Of CommonJS it gets all. */
  exports: string[];
  /** The name of a file in wrappers/, which exports a Wrapper: see apply.ts. */
  wrapper: string;
}

const NOBLE_CURVES: Target['versions'] = [
  ['1.2.0', '1.9.7'],
  ['2.0.0', '2.0.1'],
  ['2.2.0', '2.5.1'],
];

export const targets: Target[] = [
  {
    package: '@noble/curves',
    files: ['secp256k1.js', 'esm/secp256k1.js'],
    versions: NOBLE_CURVES,
    exports: ['secp256k1', 'schnorr', 'secp256k1_hasher', 'hashToCurve', 'encodeToCurve'],
    wrapper: 'noble-curves-secp256k1',
  },
  {
    package: '@noble/secp256k1',
    files: ['index.js'],
    versions: [['3.0.0', '3.2.0']],
    exports: [
      'getPublicKey',
      'getSharedSecret',
      'hashes',
      'keygen',
      'Point',
      'recoverPublicKey',
      'recoverPublicKeyAsync',
      'schnorr',
      'sign',
      'signAsync',
      'verify',
      'verifyAsync',
    ],
    wrapper: 'noble-secp256k1',
  },
  {
    package: 'secp256k1',
    files: ['bindings.js', 'elliptic.js'],
    versions: [
      ['4.0.0', '4.0.5'],
      ['5.0.0', '5.0.2'],
    ],
    exports: [],
    wrapper: 'secp256k1',
  },
  {
    package: 'tiny-secp256k1',
    files: ['lib/index.js', 'lib/cjs/index.cjs'],
    versions: [['2.0.0', '2.2.5']],
    exports: [
      'isPoint',
      'isPointCompressed',
      'isPrivate',
      'isXOnlyPoint',
      'pointAdd',
      'pointAddScalar',
      'pointCompress',
      'pointFromScalar',
      'pointMultiply',
      'privateAdd',
      'privateNegate',
      'privateSub',
      'recover',
      'sign',
      'signRecoverable',
      'signSchnorr',
      'verify',
      'verifySchnorr',
      'xOnlyPointAddTweak',
      'xOnlyPointAddTweakCheck',
      'xOnlyPointFromPoint',
      'xOnlyPointFromScalar',
    ],
    wrapper: 'tiny-secp256k1',
  },
  {
    package: '@noble/curves',
    files: ['ed25519.js', 'esm/ed25519.js'],
    versions: NOBLE_CURVES,
    exports: ['ed25519', 'x25519'],
    wrapper: 'noble-curves-ed25519',
  },
  {
    package: '@noble/ed25519',
    files: ['index.js'],
    versions: [['3.0.0', '3.2.0']],
    exports: [
      'getPublicKey',
      'getPublicKeyAsync',
      'hashes',
      'keygen',
      'keygenAsync',
      'Point',
      'sign',
      'signAsync',
      'utils',
      'verify',
      'verifyAsync',
    ],
    wrapper: 'noble-ed25519',
  },
];
