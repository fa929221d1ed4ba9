// Usage: node first-vault.mjs OPENER BYTES. Prints what timeOpening gives in a process that has opened no vault.
import { timeOpening } from './vault.mjs';

const [opener, bytes] = process.argv.slice(2);
console.log(JSON.stringify(await timeOpening(opener, Uint8Array.from(JSON.parse(bytes)))));
