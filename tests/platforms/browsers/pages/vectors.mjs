// Runs a set of the suite in a browser: on the thread that imports this file, or in a Worker made from it.
import { runSet } from '../suite.mjs';

const fetchJson = async (url) => (await fetch(url)).json();

const host = {
  async importEntry(specifier) {
    const { exports } = await fetchJson('/package.json');
    return import(exports[specifier.replace('glasscurve', '.')].import.slice(1));
  },
  readVectors: (name) => fetchJson(`/tests/${name}.json`),
  findWasm: (file) => `/wasm/${file}`,
};

export const runOnMainThread = (set) => runSet(set, host);

export function runInWorker(set) {
  const worker = new Worker(import.meta.url, { type: 'module' });
  worker.postMessage(set);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(new Error(`the Worker failed: ${event.message}`));
  }).finally(() => worker.terminate());
}

if (!globalThis.document) {
  globalThis.onmessage = ({ data }) => runSet(data, host).then(postMessage, reportError);
}
