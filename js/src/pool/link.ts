// The calling thread's hold on one worker: each message gets an answer, or the news that the worker has died.
import { plainError, rangeError, typeError } from '../runtime/errors.js';
import type { Answer, Start, Thread } from './messages.js';

/**
 * A browser gives no sign when it ends a worker, so a long silence counts as death. A parcel takes under a second, and
 * a very long message gets a second more for each megabyte.
 */
const SILENCE_MILLISECONDS = 30_000;
const BYTES_PER_MILLISECOND = 1000;

export class Link {
  /** Why the worker ended, once it has. */
  death: string | undefined;
  private readonly thread: Thread;
  private settle: ((answer?: Answer) => void) | undefined;
  private stopping: unknown;

  constructor(start: Start) {
    this.thread = start({ onAnswer: (answer) => this.settle?.(answer), onDeath: (cause) => this.end(cause) });
  }

  /** Gives undefined if the worker dies first. `size` is that of the message, in bytes. */
  ask(message: unknown, size = 0, transfer: ArrayBuffer[] = []): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      this.thread.post(message, transfer);
      const limit = SILENCE_MILLISECONDS + size / BYTES_PER_MILLISECOND;
      const timer = setTimeout(() => this.end('it stopped answering'), limit);
      this.settle = (answer) => {
        clearTimeout(timer);
        this.settle = undefined;
        resolve(answer);
      };
    });
  }

  /** Stops the worker, if it still runs. Node's result is a promise of that. */
  end(cause: string): unknown {
    if (this.death === undefined) {
      this.death = cause;
      this.stopping = this.thread.stop();
      this.settle?.();
    }
    return this.stopping;
  }
}

/** The reply in a worker's answer. If the worker threw, this throws the same. */
export function replyIn({ reply, error }: Answer): unknown {
  if (!error) return reply;
  if (error.name === 'TypeError') throw typeError(error.code, error.message);
  if (error.name === 'RangeError') throw rangeError(error.code, error.message);
  throw plainError(error.code, error.message);
}
