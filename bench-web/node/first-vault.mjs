// Times the opening of a vault in a process that has opened none.
import { execFileSync } from 'node:child_process';

const script = `import { timeOpening } from ${JSON.stringify(new URL('../lib/vault.mjs', import.meta.url))};
  const [opener, bytes] = process.argv.slice(1);
  console.log(JSON.stringify(await timeOpening(opener, Uint8Array.from(JSON.parse(bytes)))));`;

/** Gives what `timeOpening` does. */
export function timeFirstOpening(opener, vault) {
  const args = ['--input-type=module', '--eval', script, opener, JSON.stringify([...vault])];
  return JSON.parse(execFileSync(process.execPath, args));
}
