// Builds addon.c against conda-forge's libsecp256k1, and gives its operations.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaLibsecp256k1 } from '../../reproducible-build/install.mjs';
import { run, temporaryFolder } from '../../reproducible-build/script.mjs';

const prefix = await condaLibsecp256k1.install();
const file = join(temporaryFolder(), 'addon.node');
run('cc', [
  ...['-O2', '-Wall', '-Werror', '-shared', '-fPIC', '-o', file],
  fileURLToPath(new URL('addon.c', import.meta.url)),
  ...[`-I${join(process.execPath, '../../include/node')}`, `-I${prefix}/include`],
  ...[`-L${prefix}/lib`, `-Wl,-rpath,${prefix}/lib`, '-lsecp256k1'],
]);
const addon = createRequire(import.meta.url)(file);

const FIELDS = ['secretKey', 'digest', 'aux', 'publicKey', 'theirKey', 'recoverable', 'schnorrSignature'];

/** Adds to a sample its copy as the C struct, and views of the two sizes of result. */
export function withStruct(sample) {
  const struct = Buffer.concat([new Uint8Array(64), ...FIELDS.map((name) => sample[name])]);
  return { ...sample, struct, keyResult: struct.subarray(0, 33), signatureResult: struct.subarray(0, 64) };
}

export const operations = {
  publicKey: (x) => addon.publicKey(x.struct) && x.keyResult,
  sign: (x) => addon.sign(x.struct) && x.signatureResult,
  verify: (x) => addon.verify(x.struct),
  recover: (x) => addon.recover(x.struct) && x.keyResult,
  ecdh: (x) => addon.ecdh(x.struct) && x.keyResult,
  schnorrSign: (x) => addon.schnorrSign(x.struct) && x.signatureResult,
  schnorrVerify: (x) => addon.schnorrVerify(x.struct),
};
