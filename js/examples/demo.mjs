// `make demo`: signs and verifies a message.
import { etc, keygen, sign, verify, wasmSha256 } from 'glasscurve';

const text = 'Nobody has to take this on trust.';
const encode = (string) => new TextEncoder().encode(string);

// The first call hashes the module, and throws unless that gives wasmSha256.
const { secretKey, publicKey } = keygen();
const signature = sign(encode(text), secretKey);
const valid = verify(signature, encode(text), publicKey);
const forged = verify(signature, encode(`${text}!`), publicKey);

console.log(`module SHA-256   ${wasmSha256} (checked before it was compiled)
message          ${text}
public key       ${etc.bytesToHex(publicKey)}
signature        ${etc.bytesToHex(signature)}
verifies         ${valid}
changed message  ${forged ? 'ACCEPTED' : 'refused'}`);
process.exitCode = valid && !forged ? 0 : 1;
