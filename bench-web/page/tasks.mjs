// Both ends of one task in a Worker: a request, any number of reports, then a result or an error.
// The page also learns which file the Worker is waiting for, so that it can name a download that stalls.

const STALL_MS = 3000;

export function serveTask(perform) {
  self.onmessage = async ({ data }) => {
    try {
      self.postMessage({ result: await perform(data, (report) => self.postMessage({ report })) });
    } catch (error) {
      self.postMessage({ error: error.message });
    }
  };
  self.postMessage({ waitingFor: undefined });
}

/** In the Worker: runs `download`, while the page knows that it waits for the file `name`. */
export async function waitFor(name, download) {
  self.postMessage({ waitingFor: name });
  try {
    return await download();
  } finally {
    self.postMessage({ waitingFor: undefined });
  }
}

/** `onStall` gets a sentence when a download stalls, and an empty string when that is over. */
export async function runTask(script, request, { signal, onReport, onStall } = {}) {
  signal?.throwIfAborted();
  const worker = new Worker(new URL(script, import.meta.url), { type: 'module' });
  let timer;
  const watch = (name) => {
    clearTimeout(timer);
    onStall?.('');
    if (name) timer = setTimeout(() => onStall?.(`Still waiting for the server to send ${name}.`), STALL_MS);
  };
  watch(script);
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      worker.onerror = (event) => reject(new Error(event.message ?? `The page could not load ${script}.`));
      worker.onmessage = ({ data }) => {
        if ('waitingFor' in data) watch(data.waitingFor);
        else if ('report' in data) onReport(data.report);
        else if ('error' in data) reject(new Error(data.error));
        else resolve(data.result);
      };
      worker.postMessage(request);
    });
  } finally {
    watch(undefined);
    worker.terminate();
  }
}
