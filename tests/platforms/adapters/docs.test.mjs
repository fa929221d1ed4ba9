// Type-checks and runs the examples of docs/adapters.md, and compares its recipes with the libraries' own signers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Wallet } from 'ethers';
import { privateKeyToAccount } from 'viem/accounts';
import * as edge from '../../secp256k1/edge-cases.mjs';
import { N } from '../../secp256k1/model.mjs';
import { toBytes, toHex } from '../../support/bytes.mjs';
import { examplesOf, withAssertions } from '../../support/examples.mjs';
import { root } from '../../support/install.mjs';
import { Random } from '../../support/random.mjs';
import { times } from './outcome.mjs';
import { clientFolder, compile, projectWith } from './project.mjs';

const page = readFileSync(join(root, 'docs/adapters.md'), 'utf8');
const { devDependencies: versions } = JSON.parse(readFileSync(join(root, 'tests/package.json')));
const clients = [
  ...['@noble/secp256k1', 'bip32', 'bitcoinjs-lib', 'ecpair', 'tiny-secp256k1'],
  ...['ethers', 'nostr-tools', 'nostr-wasm', 'ox', 'viem'],
];

const CHANGED_LINE = /'glasscurve[^']*'; \/\/ was ('.+')$/m;
const examples = examplesOf(page, 'ts').map(withAssertions);
const originals = examples
  .filter((code) => CHANGED_LINE.test(code))
  .map((code) => code.replace(CHANGED_LINE, '$1;'));
const programs = [...examples, ...originals];

const project = projectWith({
  ...Object.fromEntries(
    [...clients, '@noble/hashes', '@scure/bip39'].map((name) => [name, clientFolder(name)]),
  ),
  '@types/node': join(root, 'node_modules/@types/node'),
  glasscurve: root,
});
// The clients' own declarations are not on trial.
compile(project, { ...programs }, { types: ['node'], skipLibCheck: true });

const load = (code) => import(pathToFileURL(join(project, `${programs.indexOf(code)}.mjs`)));
const recipe = async (name) => (await load(examples.find((code) => code.includes(name))))[name];

test('each example gives the results that it shows', async () => {
  assert.equal(examples.length, 7);
  for (const code of examples) await load(code);
});

test('and gives them too with its one line changed back', async () => {
  assert.equal(originals.length, 4);
  for (const code of originals) await load(code);
});

test('the page names the versions that are tested', () => {
  for (const name of clients)
    assert.ok(page.includes(`${name} ${versions[name]}`), `${name} ${versions[name]}`);
});

// The recipes.

const hex = (bytes) => `0x${toHex(bytes)}`;

/** Things to sign, in the spelling that ethers and viem share. */
function sample(random) {
  const address = hex(random.bytes(20));
  const chainId = random.pick([1, 137, 11155111, 2 ** 40]);
  const nonce = random.int(1000);
  const fees = { maxFeePerGas: 10n ** 10n, maxPriorityFeePerGas: random.below(10n ** 9n) };
  const base = { nonce, to: address, value: random.edgy(2n ** 80n), data: hex(random.bytes(random.int(70))) };
  const accessList = [{ address, storageKeys: [hex(random.bytes(32))] }];
  const blobs = { maxFeePerBlobGas: 3n, blobVersionedHashes: [`0x01${toHex(random.bytes(31))}`] };
  return {
    secretKey: toBytes(random.edgyNonZero(N)),
    digest: hex(toBytes(random.edgy(2n ** 256n))),
    message: `Sign in ${nonce} ✓`,
    authorization: { address, chainId, nonce },
    domain: { name: 'Test', chainId, verifyingContract: address },
    types: { Order: [{ name: 'amount', type: 'uint256' }] },
    order: { amount: base.value },
    // With the number of each one's type. The first has no chain id, as before EIP-155.
    transactions: [
      [0, { ...base, gasPrice: 7n }],
      [0, { ...base, chainId, gasPrice: 7n }],
      [1, { ...base, chainId, gasPrice: 7n, accessList }],
      [2, { ...base, chainId, ...fees }],
      [3, { ...base, chainId, ...fees, ...blobs }],
    ],
    delegating: { ...base, chainId, ...fees },
  };
}

/** Asserts that `signAll` gives the same with both signers, for generated keys and things to sign. */
async function assertSameSigner(makers, signAll) {
  const random = new Random('ethereum');
  for (const x of times(20, () => sample(random))) {
    const [actual, expected] = await Promise.all(makers.map((make) => signAll(make(x.secretKey), x)));
    assert.deepEqual(actual, expected);
  }
  for (const key of [...edge.badSecretKeys, new Uint8Array(31).fill(1)])
    for (const make of makers) assert.throws(() => make(key));
}

test("the ethers recipe signs what ethers' own Wallet signs", async () => {
  const GlasscurveKey = await recipe('GlasscurveKey');
  const makers = [(key) => new Wallet(new GlasscurveKey(key)), (key) => new Wallet(hex(key))];
  await assertSameSigner(makers, async (wallet, x) => {
    const authorization = wallet.authorizeSync(x.authorization);
    const transactions = [...x.transactions, [4, { ...x.delegating, authorizationList: [authorization] }]];
    assert.throws(() => wallet.signingKey.sign(`${x.digest}00`), /digest/);
    return Promise.all([
      wallet.address,
      wallet.signingKey.sign(x.digest).serialized,
      wallet.signMessage(x.message),
      wallet.signTypedData(x.domain, x.types, x.order),
      ...transactions.map(([type, fields]) => wallet.signTransaction({ ...fields, type, gasLimit: 90_000n })),
    ]);
  });
});

test("the viem recipe signs what viem's own account signs", async () => {
  const makers = [await recipe('glasscurveAccount'), (key) => privateKeyToAccount(hex(key))];
  await assertSameSigner(makers, async (account, x) => {
    const { address: contractAddress, ...rest } = x.authorization;
    const authorization = await account.signAuthorization(x.authorization);
    const transactions = [...x.transactions, [4, { ...x.delegating, authorizationList: [authorization] }]];
    const [, first] = transactions[3];
    const signedBefore = { ...first, r: x.digest, s: x.digest, yParity: 1 };
    const sidecars = [{ blob: '0x01', commitment: '0x02', proof: '0x03' }];
    const serializer = (transaction, signature) =>
      `0x${transaction.nonce + 1000}${signature?.r.slice(2) ?? ''}`;
    return Promise.all([
      account.address,
      account.publicKey,
      authorization,
      account.signAuthorization({ contractAddress, ...rest }),
      account.sign({ hash: x.digest }),
      account.signMessage({ message: x.message }),
      account.signMessage({ message: { raw: x.digest } }),
      account.signTypedData({ domain: x.domain, types: x.types, primaryType: 'Order', message: x.order }),
      ...transactions.map(([, fields]) => account.signTransaction({ ...fields, gas: 90_000n })),
      account.signTransaction({ ...transactions[4][1], sidecars }),
      account.signTransaction(signedBefore),
      account.signTransaction(first, { serializer }),
    ]);
  });
});
