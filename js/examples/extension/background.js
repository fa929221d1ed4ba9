// Holds the key. It is a service worker in Chromium and an event page in Firefox; both stop it when it is idle.
import { etc, getPublicKey, sign, utils, wasmSha256 } from 'glasscurve';

// Session storage outlives a stopped worker, is never written to disk, and is closed to content scripts.
// It ends with the browser. To keep a key for longer, encrypt it under a password.
async function loadOrMakeKey() {
  const { key } = await chrome.storage.session.get('key');
  if (key) return etc.hexToBytes(key);
  const secretKey = utils.randomSecretKey();
  await chrome.storage.session.set({ key: etc.bytesToHex(secretKey) });
  return secretKey;
}

// One promise for all requests, so that two that arrive together cannot make two keys.
let keyLoaded;

async function answer(request) {
  keyLoaded ??= loadOrMakeKey().catch((error) => {
    keyLoaded = undefined; // The next request tries again.
    throw error;
  });
  const secretKey = await keyLoaded;
  if (request.type === 'describe') {
    // getPublicKey would have thrown if the module's hash were not wasmSha256.
    return { publicKey: etc.bytesToHex(getPublicKey(secretKey)), wasmSha256 };
  }
  if (request.type === 'sign' && typeof request.message === 'string') {
    return { signature: etc.bytesToHex(sign(new TextEncoder().encode(request.message), secretKey)) };
  }
  throw new Error('unknown request');
}

chrome.runtime.onMessage.addListener((request, sender, respond) => {
  // The extension's id is not enough: a content script has it too, and runs inside a web page.
  if (sender.id !== chrome.runtime.id || sender.url !== chrome.runtime.getURL('popup.html')) return false;
  answer(request).then(respond, (error) => respond({ error: error.message }));
  return true; // The answer comes later.
});
