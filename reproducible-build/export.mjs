// The Dockerfile's last step: writes the files of the npm package to a folder, with a SHA256SUMS of them all.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackage, hashesOfPackage } from './package.mjs';
import { main, Refusal } from './script.mjs';

await main(() => {
  const destination = process.argv[2];
  if (!destination) throw new Refusal('Usage: node reproducible-build/export.mjs FOLDER');
  const built = buildPackage();
  const sums = [...hashesOfPackage(built)].map(([file, hash]) => `${hash}  ${file}\n`).join('');
  cpSync(built, destination, { recursive: true });
  writeFileSync(join(destination, 'SHA256SUMS'), sums);
});
