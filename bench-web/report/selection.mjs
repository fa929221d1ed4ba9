// Which of the results the docs show. Each function of `figures` fills the mark of its name.
import { formatRatio, formatValue } from '../lib/format.mjs';
import { wasBusy } from '../lib/race.mjs';
import { table } from './markdown.mjs';

const OPERATIONS = ['Public key', 'Sign', 'Verify', 'Recover', 'ECDH', 'Schnorr sign', 'Schnorr verify'];
const ENGINES = { chromium: 'Chromium', firefox: 'Firefox', webkit: 'WebKit' };

function cellsOf(results, part, name) {
  const row = results[part]?.rows.find((each) => each.name === name);
  if (!row) throw new Error(`the docs ask for "${name}", which the part ${part} has not measured`);
  return row.cells;
}

const ours = (cells) => formatValue(Object.values(cells)[0]);
const ratioOf = (cells, peer) => (cells[peer] ? formatRatio(cells[peer].ratio) : '');

/** secp256k1's time for each operation, and a row of ratios for each [part, peer, title]. */
function callsTable(results, operations, peers) {
  const line = (part, show) => operations.map((name) => show(cellsOf(results, part, name)));
  const ratios = peers.map(([part, peer, title]) => [title, ...line(part, (cells) => ratioOf(cells, peer))]);
  return table(['', ...operations], [['**One call**', ...line('single', ours)], ...ratios]);
}

/** A row for each [title, part, the row's name there, ...peers]. With no peers, it shows all that raced. */
function jobsTable(results, jobs) {
  const rows = jobs.map(([title, part, name, ...peers]) => {
    const cells = cellsOf(results, part, name);
    const shown = peers.length > 0 ? peers : Object.keys(cells).filter((peer) => cells[peer].ratio);
    return [title, ours(cells), shown.map((peer) => `${peer} ${ratioOf(cells, peer)}`).join(', ')];
  });
  return table(['', 'Time', 'Times faster than'], rows, 3);
}

const named = (prefix, part, names, ...peers) =>
  names.map((name) => [`${prefix}: ${name[0].toLowerCase()}${name.slice(1)}`, part, name, ...peers]);

const WALLET = 'From a phrase to 800 addresses, in a fresh page';
const ETHERS = 'ethers, `verifyMessage`';

function headline(results) {
  const gain = (part, name, peer) => ratioOf(cellsOf(results, part, name), peer);
  const calls = callsTable(results, OPERATIONS.slice(1, 5), [
    ['single', 'native addon', 'Times faster than the native addon'],
    ['single', '@noble/secp256k1', 'than @noble/secp256k1, in Node 20'],
    ['chromium', '@noble/secp256k1', 'than @noble/secp256k1, in Chromium'],
  ]);
  return `${calls}

A whole job gains less than a call. Unlocking a wallet and listing 800 addresses in a page is ${gain('wallet', WALLET, 'scure')} as fast as with scure, and
\`register\` makes ethers' \`verifyMessage\` ${gain('under', ETHERS, '@noble/curves')} as fast. [performance.md](docs/performance.md) has the method and the other curves.`;
}

function setup(results) {
  const { runtime, machine, date, libraries } = results.single.setup;
  const engines = Object.keys(ENGINES).map((part) => results[part].setup.runtime);
  const noisy = Object.keys(results).filter((part) => wasBusy(results[part].rows));
  const noise = `The machine was noisy during the parts ${noisy.join(', ')}, whose ratios can be off by a fifth.`;
  return `Measured by \`make bench-report\` on ${date}, on ${machine}. The engine is ${runtime}, unless a row names
${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(engines)}. secp256k1's peers are ${libraries}.
${noisy.length > 0 ? noise : ''}`;
}

const calls = (results) =>
  callsTable(results, OPERATIONS, [
    ['native', 'libsecp256k1, from C', 'Times faster than libsecp256k1, from C'],
    ...['native addon', 'ox', 'tiny-secp256k1', '@noble/curves', '@noble/secp256k1'].map((peer) => [
      'single',
      peer,
      peer,
    ]),
    ...Object.entries(ENGINES).flatMap(([part, engine]) =>
      ['ox', '@noble/secp256k1'].map((peer) => [part, peer, `${peer}, in ${engine}`]),
    ),
  ]);

const curves = (results) =>
  jobsTable(results, [
    ['Schnorr: each of a batch of 1,000', 'batch', 'Schnorr, 1,000'],
    ['A sum of 4,096 points: each', 'msm', '4,096 points', '@noble/curves'],
    ...named(
      'Ed25519',
      'ed25519',
      ['Sign, from a seed', 'Verify'],
      'sodium-native',
      'libsodium.js',
      '@noble/curves',
    ),
    ['X25519', 'ed25519', 'X25519', 'sodium-native', 'libsodium.js', '@noble/curves'],
    ...named('P-256', 'p256', ['Sign', 'Verify'], 'OpenSSL', '@noble/curves'),
    ...named('BLS12-381', 'bls12-381', ['Public key', 'Sign', 'Verify', 'Pairing']),
    ['MuSig2: a 2-of-2 signing', 'musig2', 'A whole 2-of-2 signing', '@scure/btc-signer'],
    ['Silent payments: each transaction', 'silent-payments', 'Scanning 1,000 transactions', 'native addon'],
    ['ElligatorSwift: a shared secret', 'ellswift', 'Shared secret'],
    ['`hashToCurve`', 'hash-to-curve', 'hashToCurve'],
    ['Snowshoe: `mul`, beside X25519', 'snowshoe', 'mul, against X25519'],
  ]);

const jobs = (results) =>
  jobsTable(results, [
    ['Wallet: a phrase to 800 addresses, in a page', 'wallet', WALLET],
    ['Wallet: the first vault of a process', 'wallet', 'Opening the first vault'],
    ['Wallet: a later vault', 'wallet', 'Opening a later vault'],
    ['bitcoinjs-lib: signing 100 Taproot inputs', 'jobs', 'Sign a transaction of 100 Taproot inputs'],
    ['Nostr: `verifyEvents` on 5,000', 'jobs', 'Verify 5,000 Nostr events with `verifyEvents`'],
    ['Pool of 2: each Schnorr signature', 'pool', 'Schnorr signatures'],
    ...[ETHERS, 'viem, `recoverMessageAddress`', 'nostr-tools, `verifyEvent`'].map((name) => [
      `\`register\`: ${name}`,
      'under',
      name,
    ]),
    ['`register`: ethers 5, a transaction', 'older', 'ethers 5, sign and parse a transaction'],
    ['`register`: tweetnacl, keys to box', 'older', 'tweetnacl, all four'],
  ]);

function start(results) {
  const size = (part, name, peer = 'glasscurve') => formatValue(cellsOf(results, part, name)[peer]);
  const [main, whole] = ['Download, gzipped', 'The whole entry, bundled and gzipped'];
  const first = ['signature', 'verification', 'verification, by glasscurve/verify'];
  const rows = Object.entries({ footprint: 'Node', ...ENGINES }).map(([part, engine]) => {
    const peer = part === 'footprint' ? 'native addon' : 'ox';
    const cells = first.map((name) => cellsOf(results, part, `Start to first ${name}`));
    return [`${engine} (${peer})`, ...cells.map((each) => `${ours(each)} (${formatValue(each[peer])})`)];
  });
  const [{ name, cells }] = results.register.rows;
  return `secp256k1's seven operations take ${size('footprint', main)} (ox ${size('footprint', main, 'ox')}, @noble/secp256k1 ${size('footprint', main, '@noble/secp256k1')}), and
\`glasscurve/verify\` ${size('footprint', 'Download of glasscurve/verify, gzipped')}. All of P-256 takes ${size('p256', whole)}, of BLS12-381 ${size('bls12-381', whole)}, and of the wallet ${size('wallet', whole)}.

${table(['Time to the first', 'signature', 'verification', 'with `glasscurve/verify`'], rows)}

\`register\` adds ${ours(cells)} to the ${name.replace('Start', 'start')}, where an empty hook adds ${formatValue(cells['An empty hook'])}.`;
}

export const figures = { headline, setup, calls, curves, jobs, start };
