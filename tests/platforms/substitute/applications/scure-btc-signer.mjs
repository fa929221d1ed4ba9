import { p2tr, p2wpkh, Transaction } from '@scure/btc-signer';
import * as musig from '@scure/btc-signer/musig2.js';
import { pubECDSA, pubSchnorr } from '@scure/btc-signer/utils.js';

const filled = (byte) => new Uint8Array(32).fill(byte);
const secretKeys = [filled(7), filled(8)];

const coins = [p2wpkh(pubECDSA(secretKeys[0])), p2tr(pubSchnorr(secretKeys[1]))];
const spend = new Transaction();
for (const [index, coin] of coins.entries())
  spend.addInput({ ...coin, txid: filled(1), index, witnessUtxo: { script: coin.script, amount: 5000n } });
spend.addOutputAddress(coins[1].address, 9000n);
for (const secretKey of secretKeys) spend.sign(secretKey, undefined, filled(0));
spend.finalize();
console.log(spend.hex);

const message = filled(2);
const publicKeys = secretKeys.map((secretKey) => pubECDSA(secretKey));
const sharedKey = musig.keyAggExport(musig.keyAggregate(publicKeys));
const nonces = publicKeys.map((key, i) =>
  musig.nonceGen(key, secretKeys[i], sharedKey, message, undefined, filled(i)),
);
const publicNonces = nonces.map((nonce) => nonce.public);
const session = new musig.Session(musig.nonceAggregate(publicNonces), publicKeys, message);
const partials = nonces.map((nonce, i) => session.sign(nonce.secret, secretKeys[i]));
console.log(sharedKey.join(), session.partialSigVerify(partials[1], publicNonces, 1));
console.log(session.partialSigAgg(partials).join());
