import { importPinned } from './import-pinned.js';

const { cdn, integrity } = document.body.dataset;
const retry = document.querySelector('button');

function show(step, state, text) {
  const item = document.getElementById(step);
  item.dataset.state = state;
  item.querySelector('samp').textContent = text;
}

async function start() {
  retry.hidden = true;
  let step = 'script';
  try {
    const glasscurve = await importPinned(`${cdn}slim.js`, integrity);
    show(step, 'passed', integrity);

    step = 'module';
    await glasscurve.init(`${cdn}secp256k1.wasm`);
    show(step, 'passed', `SHA-256 ${glasscurve.wasmSha256}`);

    step = 'signature';
    const { secretKey, publicKey } = glasscurve.keygen();
    const message = new TextEncoder().encode('Hello, world');
    const signature = glasscurve.sign(message, secretKey);
    if (!glasscurve.verify(signature, message, publicKey)) throw new Error('The signature did not verify.');
    show(step, 'passed', glasscurve.etc.bytesToHex(signature));
  } catch (error) {
    show(step, 'failed', error.message);
    retry.hidden = false;
  }
}

retry.addEventListener('click', start);
start();
