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

export const targets: Target[] = [
  {
    package: '@noble/curves',
    files: ['secp256k1.js', 'esm/secp256k1.js'],
    versions: [
      ['1.2.0', '1.9.7'],
      ['2.0.0', '2.0.1'],
      ['2.2.0', '2.5.1'],
    ],
    exports: ['secp256k1', 'schnorr', 'secp256k1_hasher', 'hashToCurve', 'encodeToCurve'],
    wrapper: 'noble-curves-secp256k1',
  },
];
