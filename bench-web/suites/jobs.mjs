import { isDeepStrictEqual } from 'node:util';
import * as nostr from 'glasscurve/nostr';
import { engine } from 'glasscurve/ox';
import * as ecc from 'glasscurve/tiny-secp256k1';
import { fasterThan } from '../lib/floors.mjs';
import { once, seededBytes, times } from '../lib/samples.mjs';
import {
  BIP32Factory,
  bitcoin,
  ECPairFactory,
  Engine,
  nostrPure,
  nostrTools,
  nostrWasm,
  oxWasm,
  Secp256k1,
  TxEnvelope,
  tiny,
} from '../peers/clients.mjs';
import { bytesToHex } from '../peers/reference.mjs';

export const title = 'Whole jobs';
export const method = `Time for the whole job, with the client library's own hashing and serializing. To sign a
Bitcoin transaction is to parse its PSBT, load a key for each input, sign, finalize and serialize; most of that time is
bitcoinjs-lib's own. The Nostr events have distinct authors and 200 characters of content.`;

// A smoke run only checks the answers, so a few items are enough.
const sized = (effort, count) => (effort.msEach ? count : 3);

/**
 * Races `job` on each back end. All must give what the last one gives, and glasscurve, which is first, must beat each.
 * `install` makes what the job runs on, outside the timing.
 */
function raceOn(race, backEnds, install, job) {
  const installed = Object.entries(backEnds).map(([name, backEnd]) => [name, install(backEnd)]);
  const cells = race({
    inputs: [job(installed.at(-1)[1])],
    contenders: Object.fromEntries(installed.map(([name, client]) => [name, () => job(client)])),
    check: (output, expected) => isDeepStrictEqual(output, expected),
  });
  return { cells, floors: installed.slice(1).map(([name]) => fasterThan(cells, name, 1)) };
}

// Bitcoin.

const bitcoinBackEnds = { glasscurve: ecc, 'tiny-secp256k1': tiny };

function deriveCase(from, prepare) {
  return {
    name: `Derive 1,000 BIP32 public keys from an ${from}`,
    measure: ({ race, effort }) =>
      raceOn(
        race,
        bitcoinBackEnds,
        (backEnd) => prepare(BIP32Factory(backEnd).fromSeed(seededBytes('seed', 0))),
        (parent) => times(sized(effort, 1000), (index) => parent.derive(index).publicKey),
      ),
  };
}

// `payment` gives the PSBT fields that spend a key's coin, and `signer` the key that signs for it.
const segwit = {
  payment: (pubkey) => ({ script: bitcoin.payments.p2wpkh({ pubkey }).output }),
  signer: (pair) => pair,
};

const taproot = {
  payment(pubkey) {
    const tapInternalKey = pubkey.slice(1);
    return { script: bitcoin.payments.p2tr({ internalPubkey: tapInternalKey }).output, tapInternalKey };
  },
  signer: (pair) => pair.tweak(bitcoin.crypto.taggedHash('TapTweak', pair.publicKey.slice(1))),
};

function unsignedPsbt(keys, kind) {
  bitcoin.initEccLib(tiny);
  const coins = keys.map((key) => kind.payment(tiny.pointFromScalar(key)));
  const psbt = new bitcoin.Psbt();
  for (const [index, { script, ...fields }] of coins.entries())
    psbt.addInput({ hash: '11'.repeat(32), index, witnessUtxo: { script, value: 10_000n }, ...fields });
  return psbt.addOutput({ script: coins[0].script, value: 9_000n * BigInt(keys.length) }).toBuffer();
}

function transactionCase(name, kind) {
  return {
    name: `Sign a transaction of 100 ${name} inputs`,
    measure({ race, effort }) {
      const keys = times(sized(effort, 100), (index) => seededBytes('key', index));
      const unsigned = unsignedPsbt(keys, kind);
      const install = (backEnd) => ({ backEnd, ECPair: ECPairFactory(backEnd) });
      return raceOn(race, bitcoinBackEnds, install, ({ backEnd, ECPair }) => {
        // bitcoinjs-lib has one back end at a time. Its self-test is no part of the job.
        bitcoin.initEccLib(backEnd, { DANGER_DO_NOT_VERIFY_ECCLIB: true });
        const psbt = bitcoin.Psbt.fromBuffer(unsigned);
        for (const [index, key] of keys.entries())
          psbt.signInput(index, kind.signer(ECPair.fromPrivateKey(key)));
        return psbt.finalizeAllInputs().extractTransaction().toHex();
      });
    },
  };
}

// Nostr.

const signedEvents = once((count) =>
  times(count, (index) => {
    const id = bytesToHex(seededBytes('reply', index));
    const content = `Note ${index}. `.padEnd(200, 'Text. ');
    const event = { kind: 1, created_at: 1_700_000_000 + index, tags: [['e', id]], content };
    nostr.finalizeEvent(event, seededBytes('key', index), seededBytes('aux', index));
    return event;
  }),
);

// nostr-tools notes its verdict on the event, and pure trusts the note, so every contender gets fresh copies.
const copied = (events) => events.map((event) => ({ ...event }));

const batch = (events) => nostr.verifyEvents(copied(events));
const pure = (events) => copied(events).map(nostrPure.verifyEvent);
const through = (backEnd) => (events) => {
  nostrTools.setNostrWasm(backEnd);
  return copied(events).map(nostrTools.verifyEvent);
};

const single = through(await nostr.initNostrWasm());
const wasm = through(await nostrWasm.initNostrWasm());

function eventsCase(how, contenders) {
  return {
    name: `Verify 5,000 Nostr events ${how}`,
    measure({ race, effort }) {
      const cells = race({
        inputs: [signedEvents(sized(effort, 5000))],
        contenders,
        check: (output, events) => output.length === events.length && output.every((valid) => valid === true),
        // The peers take seconds.
        rounds: 1,
      });
      return {
        cells,
        floors: [fasterThan(cells, 'nostr-wasm', 2), fasterThan(cells, 'nostr-tools/pure', 10)],
      };
    },
  };
}

// Ethereum.

const oxCase = {
  name: 'Sign 100 Ethereum transactions and recover their senders',
  async measure({ race, effort }) {
    const privateKey = seededBytes('key', 0);
    const signAndRecover = (nonce) => {
      const envelope = TxEnvelope.from({
        chainId: 1,
        nonce: BigInt(nonce),
        to: `0x${'11'.repeat(20)}`,
        value: 1n,
      });
      const payload = TxEnvelope.getSignPayload(envelope);
      const signature = Secp256k1.sign({ payload, privateKey, extraEntropy: false });
      return [
        TxEnvelope.serialize(envelope, { signature }),
        Secp256k1.recoverAddress({ payload, signature }),
      ];
    };
    return raceOn(
      race,
      { glasscurve: engine(), 'ox/wasm': await oxWasm.engine(), ox: undefined },
      (backEnd) => ({ Secp256k1: backEnd }),
      (engines) => Engine.with(engines, () => times(sized(effort, 100), signAndRecover)),
    );
  },
};

export const cases = [
  deriveCase('xpub', (root) => root.neutered()),
  deriveCase('xprv', (root) => root),
  transactionCase('SegWit', segwit),
  transactionCase('Taproot', taproot),
  eventsCase('with `verifyEvents`', { glasscurve: batch, 'nostr-wasm': wasm, 'nostr-tools/pure': pure }),
  eventsCase('one at a time', { glasscurve: single, 'nostr-wasm': wasm }),
  oxCase,
];
