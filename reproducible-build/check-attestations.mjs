// `make check-attestations SIGNATURES=FOLDER SIGNERS=FILE`: who has signed that they rebuilt these modules?
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { moduleNames } from './compile.mjs';
import { sumsFile, sumsOf } from './published.mjs';
import { main, pathSetting, printable, Refusal, root } from './script.mjs';
import { verifier } from './signatures.mjs';

/** A signature of the sums says nothing about the modules here unless these have those sums. */
function checkedSums() {
  const modules = moduleNames().map((name) => ({
    name,
    bytes: readFileSync(join(root, `wasm/${name}.wasm`)),
  }));
  const sums = readFileSync(join(root, sumsFile), 'utf8');
  if (sums !== sumsOf(modules)) throw new Refusal(`NOT VERIFIED: the modules do not match ${sumsFile}.`);
  return sums;
}

await main(() => {
  const [folder, signers] = [pathSetting('SIGNATURES'), pathSetting('SIGNERS')];
  if (!folder || !signers) {
    throw new Refusal('Usage: make check-attestations SIGNATURES=FOLDER SIGNERS=ALLOWED_SIGNERS_FILE');
  }
  const names = readdirSync(folder).filter((name) => name.endsWith('.sig'));
  if (names.length === 0) throw new Refusal(`NOT VERIFIED: ${folder} holds no .sig file.`);

  const verify = verifier(checkedSums(), signers);
  const results = names.sort().map((name) => ({ name, ...verify(join(folder, name)) }));
  for (const { name, signer, problem } of results) {
    console.log(printable(signer ? `good  ${name}: ${signer}` : `BAD   ${name}: ${problem}`));
  }
  const bad = results.filter(({ problem }) => problem).length;
  if (bad > 0) throw new Refusal(`NOT VERIFIED: ${bad} of ${results.length} signatures failed.`);
  // Copies of one signature are one person's word.
  const people = [...new Set(results.map(({ signer }) => signer))];
  console.log(`VERIFIED: ${sumsFile} is signed by ${people.length} of your signers: ${people.join(', ')}.`);
});
