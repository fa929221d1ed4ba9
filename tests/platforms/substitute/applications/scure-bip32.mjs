import { HDKey } from '@scure/bip32';

const account = HDKey.fromMasterSeed(new Uint8Array(32).fill(7)).derive("m/84'/0'/0'");
const watcher = HDKey.fromExtendedKey(account.publicExtendedKey);
console.log(account.privateExtendedKey);
for (let index = 0; index < 3; index++) console.log(watcher.derive(`m/0/${index}`).publicExtendedKey);

const digest = new Uint8Array(32).fill(1);
const signature = account.derive('m/0/2').sign(digest);
console.log(signature.join());
for (const path of ['m/0/2', 'm/0/1']) console.log(watcher.derive(path).verify(digest, signature));
