// The popup never sees the secret key: it asks the background script to sign, and verifies by itself.
import { etc, verify } from 'glasscurve';

const { message, signature, publicKey, hash, result, controls } = document.forms.signer.elements;

async function ask(request) {
  const response = await chrome.runtime.sendMessage(request);
  if (response.error) throw new Error(response.error);
  return response;
}

function report(state, text) {
  result.dataset.state = state;
  result.value = text;
}

const reportError = (error) => report('bad', error.message);

async function describe() {
  const signer = await ask({ type: 'describe' });
  publicKey.value = signer.publicKey;
  hash.value = signer.wasmSha256;
  controls.disabled = false;
}

async function signMessage() {
  signature.value = (await ask({ type: 'sign', message: message.value })).signature;
  report('good', 'Signed.');
}

async function verifyMessage() {
  const hex = signature.value.trim();
  if (!/^[\da-f]{128}$/i.test(hex)) throw new Error('A signature is 128 hex digits.');
  const bytes = new TextEncoder().encode(message.value);
  if (verify(etc.hexToBytes(hex), bytes, etc.hexToBytes(publicKey.value))) report('good', 'Valid signature.');
  else report('bad', 'Not a signature of this message by this key.');
}

document.getElementById('sign').addEventListener('click', () => signMessage().catch(reportError));
document.getElementById('verify').addEventListener('click', () => verifyMessage().catch(reportError));
controls.addEventListener('input', () => report('', ''));
describe().catch(reportError);
