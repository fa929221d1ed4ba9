// One call of a pool, from its first parcel to its promise's end.
import { typeOf } from '../runtime/bytes.js';
import { typeError } from '../runtime/errors.js';
import { given } from '../runtime/options.js';
import { type Field, type Parcel, pack } from './parcel.js';

export interface CallOpts {
  /** Rejects the call with the signal's reason, and stops its work. */
  signal?: Signal;
  /** Runs each time that more items are done. */
  onProgress?: (done: number, total: number) => void;
}

/** What is used of an AbortSignal. Naming that class would make the published types need the DOM's. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** What an entry asks of its workers. */
export interface Job<Reply> {
  /** The name under which the worker serves it. */
  task: string;
  length: number;
  /** Public. It goes with each parcel. */
  settings?: unknown;
  /** A copy, which the call wipes when it ends. Each parcel gets a copy of that, which the worker wipes. */
  secret?: Uint8Array;
  /** The most items in one parcel. */
  maxItems?: number;
  /** Runs once for each index, in order. */
  read(index: number): Field[];
  /** Gets the reply for the parcel that began at `start`. Parcels come back in any order. */
  take(reply: Reply, start: number): void;
}

/** As many as a module verifies at once. */
const MAX_ITEMS = 2048;

/** A list is not cut finer than this to share it out: a short batch saves less, and a worker takes time to start. */
const MIN_ITEMS = 64;

/**
 * What each signal is to abort. Thousands of calls may share a signal, and Node takes more than ten listeners on one
 * for a leak. So they share a listener too.
 */
const watched = /* @__PURE__ */ new WeakMap<Signal, { calls: Set<Call>; abort(): void }>();

function watch(signal: Signal, call: Call): void {
  if (!watched.has(signal)) {
    const calls = new Set<Call>();
    const abort = () => {
      for (const each of calls) each.fail(signal.reason);
    };
    signal.addEventListener('abort', abort);
    watched.set(signal, { calls, abort });
  }
  watched.get(signal)?.calls.add(call);
}

function unwatch(signal: Signal, call: Call): void {
  const watcher = watched.get(signal);
  if (!watcher?.calls.delete(call) || watcher.calls.size > 0) return;
  signal.removeEventListener('abort', watcher.abort);
  watched.delete(signal);
}

function readCallOpts(opts: CallOpts): CallOpts {
  if (opts === null) throw typeError('ERR_INVALID_TYPE', 'opts must be an object or left out, got null');
  const signal = given(opts, 'signal') ?? undefined;
  const onProgress = given(opts, 'onProgress') ?? undefined;
  if (signal !== undefined && typeof signal.addEventListener !== 'function')
    throw typeError('ERR_INVALID_TYPE', `signal must be an AbortSignal, got ${typeOf(signal)}`);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw typeError('ERR_INVALID_TYPE', `onProgress must be a function, got ${typeOf(onProgress)}`);
  return { signal, onProgress };
}

export class Call {
  readonly job: Job<unknown>;
  readonly promise: Promise<void>;
  isOver = false;
  /** How many items have gone into parcels, and how many of those have come back. */
  packed = 0;
  private done = 0;
  private opts: CallOpts = { signal: undefined, onProgress: undefined };
  private resolve!: () => void;
  private reject!: (error: unknown) => void;

  constructor(job: Job<unknown>) {
    // A field that is left out must not come from Object.prototype.
    this.job = { settings: undefined, secret: undefined, maxItems: undefined, ...job };
    this.promise = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  /** Throws if the options are bad, or the signal has fired already. */
  begin(opts: CallOpts): void {
    this.opts = readCallOpts(opts);
    const { signal } = this.opts;
    if (signal?.aborted) throw signal.reason;
    if (signal) watch(signal, this);
    if (this.job.length === 0) this.succeed();
  }

  /** The next parcel. The list is cut into equal ones, as many for each worker, so that all of them end together. */
  pack(workers: number): Parcel {
    const { length, maxItems = MAX_ITEMS, read } = this.job;
    const parcels = workers * Math.ceil(length / (workers * maxItems));
    const share = Math.max(Math.ceil(length / parcels), Math.min(MIN_ITEMS, maxItems));
    const parcel = pack(read, this.packed, Math.min(share, length - this.packed));
    this.packed += parcel.counts.length;
    return parcel;
  }

  take(reply: unknown, start: number, count: number): void {
    if (this.isOver) return;
    this.job.take(reply, start);
    this.done += count;
    const { onProgress } = this.opts;
    onProgress?.(this.done, this.job.length);
    if (this.done === this.job.length) this.succeed();
  }

  fail(error: unknown): void {
    this.end();
    this.reject(error);
  }

  private succeed(): void {
    this.end();
    this.resolve();
  }

  private end(): void {
    this.isOver = true;
    this.job.secret?.fill(0);
    if (this.opts.signal) unwatch(this.opts.signal, this);
  }
}
