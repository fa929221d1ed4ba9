// One signature, for tests that ask only whether the library runs at all. It is the RFC 6979 signature
// by the secret key 1 of the digest ff…ff, on which noble and tiny-secp256k1 agree.
export const knownSignature =
  '7cb38cc5712e9e11a767615f6080dbc111c9cdd613eb98999fd92a86bafd4540' +
  '7923ca1f4d03471d2866f776ef8a6d3cac099b427331aeb245aa9dafeddcf115';

/** Makes that signature with `library`, as hex. `convert` gives each input the form that the test is about. */
export function signKnown(library, convert = (bytes) => bytes) {
  const digest = new Uint8Array(32).fill(0xff);
  const secretKey = new Uint8Array(32).fill(1, 31);
  const signature = library.sign(convert(digest), convert(secretKey), { prehash: false });
  return library.etc.bytesToHex(signature);
}
