// The threads of a browser. For Node, Bun and Deno, js/build/workers.mjs swaps in threads.node.ts.
import type { Listener, Script, Start, Thread } from './messages.js';

export function coreCount(): number {
  return globalThis.navigator?.hardwareConcurrency || 2;
}

/** Lets other tasks run. A timer would be slowed to one a second, or less, in a hidden tab. */
export function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

function listenTo(worker: Worker, { onAnswer, onDeath }: Listener): Thread {
  worker.onmessage = ({ data }) => onAnswer(data);
  worker.onmessageerror = () => onDeath('its answer could not be read');
  worker.onerror = (event) => {
    // The pool deals with it, so it is no uncaught error of the page.
    event.preventDefault();
    onDeath(event.message || 'its script was refused or not found');
  };
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    stop: () => worker.terminate(),
  };
}

/** In order of preference. */
export function waysToStart({ source, fileName, startFile }: Script): Start[] {
  // This needs no file, so it works after any bundler, and from another origin. A policy may forbid it.
  const fromBlob: Start = (listener) => {
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const revoke = () => URL.revokeObjectURL(url);
    try {
      const worker = new Worker(url);
      // Not at once: WebKit may read the blob only after this call.
      for (const type of ['message', 'error']) worker.addEventListener(type, revoke, { once: true });
      return listenTo(worker, listener);
    } catch (error) {
      revoke();
      throw error;
    }
  };
  // Vite and webpack emit this file, and without a bundler it lies beside the entry.
  const fromFile: Start = (listener) => listenTo(startFile() as Worker, listener);
  // esbuild emits none, so its users copy the file if they forbid blobs.
  const fromCopy: Start = (listener) => listenTo(new Worker(fileName), listener);

  // An extension's policy cannot allow blobs, and trying would put a violation in its list of errors.
  const isExtension = globalThis.location?.protocol.endsWith('-extension:');
  return isExtension ? [fromFile, fromCopy] : [fromBlob, fromFile, fromCopy];
}

export function remedyFor({ fileName }: Script): string {
  if (typeof Worker === 'undefined') {
    return 'There is no Worker here, as in a service worker: use a page, or the synchronous functions.';
  }
  return (
    `Allow blob: in the Content-Security-Policy's worker-src. Or allow 'self' there, and copy the package's ${fileName} ` +
    'beside the page. Under Trusted Types, the default policy must accept that URL.'
  );
}
