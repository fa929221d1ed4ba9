// A worker's side of the pool.
import type { Code } from '../runtime/errors.js';
import type { ModuleFile } from '../runtime/sources/file.js';
import type { Answer, Request } from './messages.js';
import { type Field, unpack } from './parcel.js';

/** Gives the reply for one parcel. `settings` and `secret` are those of the job. */
export type Task = (items: Field[][], settings: never, secret: Uint8Array) => unknown;

/** The worker's own scope, or in Node its port. */
declare const self: { onmessage(event: { data: unknown }): void; postMessage(answer: Answer): void };

function perform(tasks: Record<string, Task>, { task, parcel, settings, secret }: Request): Answer {
  try {
    return { reply: tasks[task](unpack(parcel), settings as never, secret as Uint8Array), error: null };
  } catch (error) {
    const { name, message, code } = error as Error & { code?: Code };
    // Only our own errors have a code. Any other ends this worker, and the pool starts a new one.
    if (typeof code !== 'string') throw error;
    return { reply: null, error: { name, message, code } };
  } finally {
    secret?.fill(0);
  }
}

/**
 * Answers the pool's requests. The module comes from the calling thread, so that an application carries it once.
 * It is not trusted for that: the first task hashes it against the pin in this script, as any first call does.
 */
export function serve(file: ModuleFile, tasks: Record<string, Task>): void {
  self.onmessage = ({ data: shipped }) => {
    file.shipped = shipped;
    self.onmessage = ({ data }) => self.postMessage(perform(tasks, data as Request));
    self.postMessage({ reply: null, error: null });
  };
}
