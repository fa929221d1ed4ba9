// Shares calls out among workers. It knows no curve: each entry's pool gives it a script, a module and jobs.
//
// A worker has one parcel at a time, which is packed only when the worker is free. So the memory in use depends on
// the number of workers, and not on how long the lists are, or how many. Calls take turns, a parcel each.
import { typeOf } from '../runtime/bytes.js';
import { plainError, rangeError, typeError } from '../runtime/errors.js';
import { given } from '../runtime/options.js';
import type { ModuleFile } from '../runtime/sources/file.js';
import { Call, type CallOpts, type Job } from './call.js';
import { Link, replyIn } from './link.js';
import type { Request, Script } from './messages.js';
import type { Parcel } from './parcel.js';
import { coreCount, nextTurn, remedyFor, waysToStart } from './threads.js';

export type { CallOpts };

export interface PoolOpts {
  /** The most workers, from 1 to 256. The default is the number of cores. */
  size?: number;
}

const MAX_SIZE = 256;

/** A parcel whose worker dies goes to one more. If it is the cause, that is the end of it. */
const ATTEMPTS = 2;

function readSize(opts: PoolOpts): number {
  if (typeof opts !== 'object' || opts === null)
    throw typeError('ERR_INVALID_TYPE', `opts must be an object such as { size: 2 }, got ${typeOf(opts)}`);
  const size = given(opts, 'size') ?? Math.min(coreCount(), MAX_SIZE);
  if (typeof size !== 'number')
    throw typeError('ERR_INVALID_TYPE', `size must be a number, got ${typeOf(size)}`);
  if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE)
    throw rangeError('ERR_INVALID_OPTION', `size must be a whole number from 1 to ${MAX_SIZE}, got ${size}`);
  return size;
}

let lastTurn: Promise<void> | undefined;

/** Waits for a turn of the event loop that is the caller's alone, so that the stalls of many workers never add up. */
function ownTurn(): Promise<void> {
  lastTurn = Promise.resolve(lastTurn).then(nextTurn);
  return lastTurn;
}

const closedError = () => plainError('ERR_POOL_CLOSED', 'glasscurve: the pool has been closed');

/** A place for one worker. It is empty until a parcel needs one. */
interface Seat {
  link: Link | undefined;
}

export class Workers {
  private readonly script: Script;
  private readonly file: ModuleFile;
  private readonly size: number;
  private readonly calls = new Set<Call>();
  /** The calls with items left to pack. They join `arriving`, and leave from the end of `leaving`, its reverse. */
  private arriving: Call[] = [];
  private leaving: Call[] = [];
  /** Workers with nothing to do, and the loops of those that have something. */
  private readonly idle: Link[] = [];
  private readonly busy = new Set<Promise<void>>();
  /** The way to start a worker that has worked before, and is tried first. */
  private firstWay = 0;
  private isClosed = false;

  constructor(script: Script, file: ModuleFile, opts: PoolOpts) {
    this.script = script;
    this.file = file;
    this.size = readSize(opts);
  }

  /** Resolves when `job` has taken a reply for each of its items. */
  async run<Reply>(job: Job<Reply>, opts: CallOpts = {}): Promise<void> {
    const call = new Call(job);
    this.calls.add(call);
    try {
      if (this.isClosed) throw closedError();
      call.begin(opts);
      this.enqueue(call);
    } catch (error) {
      call.fail(error);
    }
    await call.promise.finally(() => this.calls.delete(call));
  }

  /** Rejects the calls that have not ended, and stops the workers. Each first ends its parcel, and wipes any secret. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const call of this.calls) call.fail(closedError());
    await Promise.all(this.busy);
    await Promise.all(this.idle.map((link) => link.end('the pool was closed')));
  }

  /** Puts a call in line if it has items left, and sets one more worker going if there is room. */
  private enqueue(call: Call): void {
    if (call.isOver || call.packed === call.job.length) return;
    this.arriving.push(call);
    if (this.busy.size === this.size) return;
    const loop: Promise<void> = this.work(() => this.busy.delete(loop));
    this.busy.add(loop);
  }

  private dequeue(): Call | undefined {
    for (;;) {
      if (this.leaving.length === 0) [this.leaving, this.arriving] = [this.arriving.reverse(), []];
      const call = this.leaving.pop();
      if (!call?.isOver) return call;
    }
  }

  /** Keeps one worker supplied until no call is in line. `leave` runs in that same step, so that none is missed. */
  private async work(leave: () => void): Promise<void> {
    const seat: Seat = { link: this.idle.pop() };
    // It leaves without waiting for a turn, so that a caller's next call finds this worker idle and starts no other.
    while (this.arriving.length + this.leaving.length > 0) {
      await ownTurn();
      const call = this.dequeue();
      if (!call) break;
      try {
        const start = call.packed;
        const parcel = call.pack(this.size);
        this.enqueue(call);
        call.take(await this.deliver(seat, call, parcel), start, parcel.counts.length);
      } catch (error) {
        call.fail(error);
      }
    }
    if (seat.link) this.idle.push(seat.link);
    leave();
  }

  /** The reply to `parcel`, from the seat's worker or its replacement. There is none if the call ends first. */
  private async deliver(seat: Seat, call: Call, parcel: Parcel): Promise<unknown> {
    const { task, settings } = call.job;
    for (let attempt = 1; ; attempt++) {
      if (!seat.link || seat.link.death !== undefined) seat.link = await this.startWorker();
      if (call.isOver) return undefined;
      // Transferred, since a clone would leave copies on its way that nobody can wipe.
      const secret = call.job.secret?.slice();
      const request: Request = { task, parcel, settings, secret };
      const answer = await seat.link.ask(request, parcel.size, secret ? [secret.buffer] : []);
      if (answer) return replyIn(answer);
      if (call.isOver) return undefined;
      if (attempt === ATTEMPTS) {
        const message = `glasscurve: ${ATTEMPTS} workers died on the same items; the last because ${seat.link.death}`;
        throw plainError('ERR_WORKER_DIED', message);
      }
    }
  }

  private async startWorker(): Promise<Link> {
    const ways = waysToStart(this.script);
    const causes = new Set<string | undefined>();
    for (let i = 0, first = this.firstWay; i < ways.length; i++) {
      const way = (first + i) % ways.length;
      await ownTurn();
      try {
        const link = new Link(ways[way]);
        if (await link.ask(this.file.shipped)) {
          this.firstWay = way;
          return link;
        }
        causes.add(link.death);
      } catch (error) {
        causes.add(String(error));
      }
    }
    const message = `glasscurve: no worker could start. ${remedyFor(this.script)} (${Array.from(causes).join('; ')})`;
    throw plainError('ERR_NO_WORKERS', message);
  }
}
