// Signs and verifies a file of any size with ECDSA and SHA-256. Keys and signatures are stored as hex.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { etc, keygen, sign, verify } from 'glasscurve';

const usage = `usage: node sign-file.mjs keygen NAME             writes NAME.key and NAME.pub
       node sign-file.mjs sign FILE NAME.key      writes FILE.sig
       node sign-file.mjs verify FILE NAME.pub    checks FILE.sig`;

async function makeKeys(name) {
  const taken = [`${name}.key`, `${name}.pub`].find((path) => existsSync(path));
  if (taken) throw new Error(`${taken} already exists: choose another name`);
  const { secretKey, publicKey } = keygen();
  // 'wx' makes a new file or fails, and 0o600 keeps it from other users.
  await writeHex(`${name}.key`, secretKey, { flag: 'wx', mode: 0o600 });
  await writeHex(`${name}.pub`, publicKey);
  console.log(`wrote ${name}.key (keep it secret) and ${name}.pub`);
}

async function signFile(path, keyPath) {
  const secretKey = await readHex(keyPath, 32, 'a secret key');
  await writeHex(`${path}.sig`, sign(await hashFile(path), secretKey, { prehash: false }));
  console.log(`wrote ${path}.sig`);
}

async function verifyFile(path, keyPath) {
  const publicKey = await readHex(keyPath, 33, 'a public key');
  const signature = await readHex(`${path}.sig`, 64, 'a signature');
  if (!verify(signature, await hashFile(path), publicKey, { prehash: false })) {
    throw new Error(`BAD signature: ${path} was changed, or was not signed by ${keyPath}`);
  }
  console.log(`good signature: ${path} was signed by ${keyPath}`);
}

/** The file is hashed as it streams by, which is why the calls above pass `prehash: false`. */
async function hashFile(path) {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest();
}

const writeHex = (path, bytes, options) => writeFile(path, `${etc.bytesToHex(bytes)}\n`, options);

async function readHex(path, length, what) {
  const hex = (await readFile(path, 'utf8')).trim();
  if (hex.length !== 2 * length || /[^\da-f]/i.test(hex)) {
    throw new Error(`${path} is not ${what}: expected ${2 * length} hex digits, saved as ASCII or UTF-8`);
  }
  return etc.hexToBytes(hex);
}

async function main(command, ...args) {
  if (command === 'keygen' && args.length === 1) return makeKeys(...args);
  if (command === 'sign' && args.length === 2) return signFile(...args);
  if (command === 'verify' && args.length === 2) return verifyFile(...args);
  throw new Error(usage);
}

main(...process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
