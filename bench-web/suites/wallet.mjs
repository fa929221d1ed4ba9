import { generateMnemonic, Wallet } from 'glasscurve/wallet';
import { atMost, fasterThan } from '../lib/floors.mjs';
import { cellsOfTurns } from '../lib/race.mjs';
import { seededBytes, times } from '../lib/samples.mjs';
import { openers, timeOpening } from '../lib/vault.mjs';
import * as glasscurve from '../lib/wallet.mjs';
import { bundle, gzipSize } from '../node/bundle.mjs';
import { timeFirstOpening } from '../node/first-vault.mjs';
import { hasChromium, timeInFreshPage } from '../node/fresh-page.mjs';
import * as scure from '../peers/wallet.mjs';

export const title = 'Wallets';
export const method = `"scure" is @scure/bip39 and @scure/bip32, with noble for addresses and SLIP-10. The whole job checks a phrase,
and lists 200 addresses each for Ethereum, Bitcoin, Nostr and Solana, where glasscurve takes the first three as runs from an xpub, and the last by \`getAddresses\`. It runs in a new Chromium, from the import of its bundle on.
Argon2id has 64 MiB and 3 passes. A first vault is timed in a new process, where both must take that memory. After that libsodium.js keeps it, while glasscurve takes, wipes and gives it up each time.`;

const phraseOf = (index) => generateMnemonic({ entropy: seededBytes('phrase', index).subarray(0, 16) });
const xpubOf = (index) => Wallet.fromSeed(seededBytes('seed', index)).derive('m/0').extendedPublicKey;

function against(name, job, inputOf, bound) {
  return {
    name,
    measure({ race }) {
      const cells = race({
        inputs: times(2, inputOf),
        contenders: { glasscurve: (input) => job(glasscurve, input), scure: (input) => job(scure, input) },
        check: (output, input) => `${output}` === `${job(scure, input)}`,
      });
      return { cells, floors: [fasterThan(cells, 'scure', bound)] };
    },
  };
}

/** Takes turns between contenders that are async, and give { ms, result }. Their results must agree. */
async function raceSlowly(contenders, { fewestRounds }) {
  const turns = [];
  while (turns.length < fewestRounds) {
    const [turn, results] = [{}, new Set()];
    for (const [name, run] of Object.entries(contenders)) {
      const { ms, result } = await run();
      turn[name] = ms;
      results.add(`${result}`);
    }
    if (results.size > 1) throw new Error('the contenders disagree');
    turns.push(turn);
  }
  return cellsOfTurns(Object.keys(contenders), turns, 'ms');
}

/** `time` gives { ms, result } for one of the openers. */
const opening = (name, time) => ({
  name,
  async measure({ effort }) {
    const vault = await Wallet.fromSeed(seededBytes('seed', 0)).seal('password');
    const contenders = Object.keys(openers).map((opener) => [opener, () => time(opener, vault)]);
    const cells = await raceSlowly(Object.fromEntries(contenders), effort);
    return { cells, floors: [fasterThan(cells, 'libsodium.js', 1)] };
  },
});

const wholeJob = {
  name: 'From a phrase to 800 addresses, in a fresh page',
  async measure({ effort }) {
    const files = await Promise.all(['lib/wallet', 'peers/wallet'].map((file) => bundle(file)));
    const [ours, theirs] = files.map(
      ([{ text }]) =>
        () =>
          timeInFreshPage(text, 'listAddresses', [phraseOf(0), 200]),
    );
    const cells = await raceSlowly({ glasscurve: ours, scure: theirs }, effort);
    return { cells, floors: [fasterThan(cells, 'scure', 8)] };
  },
};

export const cases = [
  against('From a phrase to the first key', (library, phrase) => library.firstKey(phrase), phraseOf, 4),
  against('100 public keys from an xpub', (library, xpub) => library.publicKeys(xpub, 100), xpubOf, 25),
  opening('Opening the first vault', timeFirstOpening),
  opening('Opening a later vault', timeOpening),
  ...(hasChromium ? [wholeJob] : []),
  {
    name: 'The whole entry, bundled and gzipped',
    async measure() {
      const files = await bundle('wallet', undefined, { source: "export * from 'glasscurve/wallet'" });
      const size = gzipSize(files.map(({ contents }) => contents));
      return { cells: { glasscurve: size }, floors: [atMost('size', size, 80)] };
    },
  },
];
