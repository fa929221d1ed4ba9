import { loadOperations } from './libraries.mjs';

/** Loads a library and signs once. It must be the first thing that a new process or Worker does. */
export async function firstSignature({ library, input }) {
  const sample = { digest: Uint8Array.from(input.digest), secretKey: Uint8Array.from(input.secretKey) };
  const start = performance.now();
  const signature = (await loadOperations(library)).sign(sample);
  return { ms: performance.now() - start, signature: [...signature] };
}
