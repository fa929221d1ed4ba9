// The new process in which start-up is timed.
import { firstSignature } from '../lib/first-signature.mjs';

console.log(JSON.stringify(await firstSignature(JSON.parse(process.argv[2]))));
