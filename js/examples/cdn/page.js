import { importPinned } from './import-pinned.js';
import { startSigner } from './signer.js';

const STALL_MS = 3000;

const { cdn, integrity } = document.body.dataset;
const retry = document.getElementById('retry');

function show(id, state, text) {
  const item = document.getElementById(id);
  item.dataset.state = state;
  item.querySelector('samp').textContent = text;
  retry.hidden = state !== 'failed' && state !== 'stalled';
}

/** Runs `load(url)`, and shows in the list's item `id` how that goes. `describe()` says what was checked. */
async function step(id, url, load, describe) {
  show(id, 'waiting', '');
  // A slow download may still arrive, so it goes on. Only a reload can end a script's download.
  const timer = setTimeout(() => {
    show(id, 'stalled', `Still waiting for the CDN to send ${url}.`);
    retry.onclick = () => location.reload();
  }, STALL_MS);
  try {
    const result = await load(url);
    show(id, 'passed', describe());
    return result;
  } catch (error) {
    show(id, 'failed', error.message);
    retry.onclick = start;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function loadGlasscurve() {
  const importScript = (url) => importPinned(url, integrity);
  const glasscurve = await step('script', `${cdn}slim.js`, importScript, () => integrity);
  await step('module', `${cdn}secp256k1.wasm`, glasscurve.init, () => `SHA-256 ${glasscurve.wasmSha256}`);
  return glasscurve;
}

function start() {
  show('module', '', '');
  loadGlasscurve().then(startSigner, console.error);
}

start();
