// `make attest KEY=FILE SIGNATURE=FILE`: reproduces the modules, and only then signs their sums.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { reproduceModules } from './compare.mjs';
import { sumsFile, sumsOf } from './published.mjs';
import { main, pathSetting, Refusal } from './script.mjs';
import { sign } from './signatures.mjs';
import { describe } from './toolchain.mjs';

await main(async () => {
  const [key, file] = [pathSetting('KEY'), pathSetting('SIGNATURE')];
  if (!key || !file?.endsWith('.sig')) {
    throw new Refusal('Usage: make attest KEY=YOUR_SSH_KEY SIGNATURE=FOLDER/YOUR_NAME.sig');
  }
  if (!existsSync(key)) throw new Refusal(`KEY is ${key}, which does not exist.`);

  const { compiler, modules } = await reproduceModules();
  const signature = sign(sumsOf(modules), key);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, signature);
  console.log(`REPRODUCED with ${describe(compiler)}, and signed ${sumsFile} in ${file}.`);
});
