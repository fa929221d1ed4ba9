// Both ends of one task in a Worker: a request, any number of reports, then a result or an error.

export function serveTask(perform) {
  self.onmessage = async ({ data }) => {
    try {
      self.postMessage({ result: await perform(data, (report) => self.postMessage({ report })) });
    } catch (error) {
      self.postMessage({ error: String(error) });
    }
  };
}

export async function runTask(script, request, { signal, onReport } = {}) {
  signal?.throwIfAborted();
  const worker = new Worker(new URL(script, import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      worker.onerror = (event) => reject(new Error(event.message ?? `${script} did not load`));
      worker.onmessage = ({ data }) => {
        if (data.report) onReport(data.report);
        else if (data.error) reject(new Error(data.error));
        else resolve(data.result);
      };
      worker.postMessage(request);
    });
  } finally {
    worker.terminate();
  }
}
