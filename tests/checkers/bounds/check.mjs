// Proves the limb bounds of every module, or of those named, and prints the bounds that it found.
import { existsSync } from 'node:fs';
import { main, Refusal, root } from '../../../reproducible-build/script.mjs';
import { record } from '../../support/results.mjs';
import { chosenModules, moduleNames } from '../modules.mjs';
import { Unproved } from './integers.mjs';
import { compile, withoutLlvm } from './ir.mjs';
import { prove } from './prove.mjs';

/** The range of a role's limbs in units of a full limb, for each number that it holds. */
function ranges({ places, limbs }) {
  const numbers = new Map();
  places.forEach(({ number, position, prime }, i) => {
    const next = places.find((place) => place.number === number && place.position > position);
    const top = BigInt(prime.toString(2).length);
    const unit = 2 ** Number((next?.position < top ? next.position : top) - position);
    const [lo, hi] = numbers.get(number) ?? [0, 0];
    numbers.set(number, [Math.min(lo, Number(limbs[i].lo) / unit), Math.max(hi, Number(limbs[i].hi) / unit)]);
  });
  const text = ([lo, hi]) => `[${Math.floor(lo * 1000) / 1000}, ${Math.ceil(hi * 1000) / 1000}]`;
  return [...numbers.values()].map(text).join('  ');
}

async function check(name) {
  if (!moduleNames().includes(name))
    throw new Refusal(`There is no module "${name}": expected ${moduleNames().join(' or ')}.`);
  const file = new URL(`../../${name}/bounds.mjs`, import.meta.url);
  if (!existsSync(file)) throw new Refusal(`No proof covers wasm/${name}.c: add tests/${name}/bounds.mjs.`);
  if (withoutLlvm) {
    console.log(`${name}: skipped, ${withoutLlvm}`);
    return record('skipped', `the proof for ${name}`, withoutLlvm);
  }
  const { default: proof } = await import(file);
  try {
    const { functions, roles } = prove(compile(root, name), proof);
    console.log(`${name}: proved, in ${functions} functions. Between calls, in units of a full limb:`);
    roles.sort((a, b) => a.name.localeCompare(b.name, 'en'));
    for (const role of roles) console.log(`  ${role.name.padEnd(32)} ${ranges(role)}`);
    record('passed', `the proof for ${name}`);
  } catch (error) {
    throw error instanceof Unproved ? new Refusal(`${name}: not proved: ${error.message}`) : error;
  }
}

await main(async () => {
  const named = process.argv.slice(2);
  for (const name of named.length > 0 ? named : chosenModules()) await check(name);
});
