// A running module, and how bytes get into and out of its memory. The functions of a module's bindings.ts are
// its only callers, and each goes: begin, put and allocate, the export, check, take, end.
//
// Memory holds the C stack, then the exchange area for arguments and results, then the module's data, then the
// regions that it takes later. wasm/link_flags.txt sets the first two. docs/modules.md has the rules for any host.
//
// An engine can stop a call at any step and skip its `finally`, as a `vm` timeout or Ctrl-C in a REPL does. So each
// call first makes sure that the last one ended, and otherwise puts memory back as it was at the start.
import { checkBytes, copyInto, type OwnedBytes, tryFillRandom, withWiped } from './bytes.js';
import { type Started, start } from './engine.js';
import { rangeError } from './errors.js';
import { hintFor } from './hints.js';
import type { Errors, ModuleFile, Refusal } from './sources/file.js';

/** An offset in the module's memory: a pointer, in C. */
export type Address = number;

// These types reach the published declarations, so they avoid the WebAssembly namespace, which needs the DOM's.
type Exports = Record<string, (...parameters: number[]) => number> & {
  memory: { readonly buffer: ArrayBuffer };
} & Record<'__stack_pointer' | '__stack_high' | '__global_base' | 'refusal', { value: Address }>;

const FAULT = -1;

/** Memory never shrinks. So after a call with more bytes than this, a new instance takes over. */
const MAX_RETAINED = 4 * 2 ** 20;

/** A module has 4 GiB of addresses, and needs a little of that for itself. */
const MAX_CALL = 2 ** 32 - 2 ** 26;

export class Instance {
  wasm!: Exports;
  /** All of memory. Whatever grows it detaches this view, until `viewMemory`. */
  heap!: Uint8Array;
  /** What the last failed call was refused for. */
  refusal?: Refusal;
  /** Carries the module's slots over a reset, if it has any. */
  slots?: { save(): void; restore(): void };
  /** The array that `keep` left in memory. */
  kept?: { bytes: Uint8Array; address: Address };

  private readonly module: object;
  private readonly exchangeStart: Address;
  private readonly exchangeEnd: Address;
  /** The constants with their checksum, as they were at the start. */
  private readonly constants: Uint8Array;

  /** False from the start of a call until it has ended in good order, and been wiped. */
  private isClean = true;
  private hasReturned!: boolean;
  private isBlinded = false;
  private settings: ModuleFile['settings'];

  /** This call's arguments and results lie from `first` up to `free`. */
  private first!: Address;
  private free!: Address;
  /** The address, name and length of each argument in turn, up to `noted`, for an error. */
  private readonly notes: (number | string)[] = [];
  private noted = 0;

  constructor(
    private readonly file: ModuleFile,
    started: Started,
  ) {
    this.module = started.module;
    this.attach(started);
    this.exchangeStart = this.wasm.__stack_high.value;
    this.exchangeEnd = this.wasm.__global_base.value;
    this.constants = this.heap.slice(this.exchangeEnd, this.wasm.host_start());
  }

  private attach({ exports }: Started): void {
    this.wasm = exports as Exports;
    this.heap = new Uint8Array(this.wasm.memory.buffer);
  }

  viewMemory(): void {
    if (this.heap.length === 0) this.heap = new Uint8Array(this.wasm.memory.buffer);
  }

  /**
   * Starts a call, with room for `size` bytes of arguments and results. From here to `end`, none of the caller's code
   * may run, such as a getter, which could start another call.
   */
  begin(size: number, needsBlinding = false): this {
    if (size > MAX_CALL)
      throw rangeError('ERR_INVALID_LENGTH', `a call may have ${MAX_CALL} bytes in all, got ${size}`);
    if (!this.isClean) this.reset();
    if (this.settings !== this.file.settings) {
      this.settings = this.file.settings;
      this.settings?.();
    }
    if (needsBlinding) this.blind();

    this.isClean = this.hasReturned = false;
    this.wasm.__stack_pointer.value = this.exchangeStart; // it outlives a call, and no checksum covers it
    const fits = size <= this.exchangeEnd - this.exchangeStart;
    this.first = this.free = fits ? this.exchangeStart : this.reserve(size, 0);
    this.noted = 0;
    return this;
  }

  /** Where randomness is missing or forbidden, as in workerd's global scope, this call goes without, and the next asks again. */
  blind(): void {
    if (!this.isBlinded) this.isBlinded = Boolean(this.file.blind?.());
  }

  reserve(size: number, isKept: number): Address {
    const address = this.wasm.host_reserve(size, isKept);
    this.viewMemory();
    // An address may be 2^31 or more, which reads as negative too. But it is never this near to 2^32.
    if (address < 0 && address > -256) throw this.errorOf(address);
    return address >>> 0;
  }

  /** The address of room for a result. It is aligned for any C type, which `begin`'s size allows for. */
  allocate(size: number): Address {
    const address = this.free;
    this.free += Math.ceil(size / 16) * 16;
    return address;
  }

  /** The address of room for the first `count` bytes of the argument `name`, whose `length` has been checked. */
  place(name: string, length: number, count: number): Address {
    this.notes[this.noted++] = this.free;
    this.notes[this.noted++] = name;
    this.notes[this.noted++] = length;
    // Never no room at all, or two arguments would share an address.
    return this.allocate(count || 1);
  }

  /** The same, with those bytes copied in. */
  put(bytes: unknown, name: string, length: number, count = length): Address {
    const address = this.place(name, length, count);
    copyInto(this.heap, address, bytes as Uint8Array, count);
    return address;
  }

  /** Gives what the export returned, or throws if that is a failure. */
  check(status: number, errors?: Errors): number {
    this.viewMemory();
    this.hasReturned = status !== FAULT;
    if (status < 0) throw this.errorOf(status, errors);
    return status;
  }

  errorOf(status: number, errors?: Errors): Error {
    const [argument, number] = new Uint32Array(this.heap.buffer, this.wasm.refusal.value, 2);
    let at = this.noted - 3;
    while (at > 0 && (this.notes[at] as Address) > argument) at -= 3;
    const [address, name, length] = this.notes.slice(at) as [Address, string, number];
    this.refusal = {
      status,
      name,
      length: length + hintFor(name, this.heap.subarray(address), length),
      number,
    };
    return { ...this.file.commonErrors, ...errors }[-status](this.refusal);
  }

  /** Copies out a result, to `out` if that is given. */
  take(address: Address, length: number, out?: unknown): OwnedBytes {
    if (out === undefined) return this.heap.slice(address, address + length);
    checkBytes(out, 'out', length);
    copyInto(out as Uint8Array, 0, this.heap, length, address);
    return out as OwnedBytes;
  }

  /** Wipes the call's traces: the whole stack, so that the compiler's spills go too, and all that it put or took. */
  end(): void {
    this.viewMemory();
    if (this.first === this.exchangeStart) this.heap.fill(0, 0, this.free);
    else this.heap.fill(0, 0, this.exchangeEnd).fill(0, this.first, this.free);
    if (this.free - this.first > MAX_RETAINED) this.reset(true);
    else this.isClean = this.hasReturned;
  }

  /**
   * Puts memory back as it was at the start. It can be cut short, and run again. After a large call, whose own bytes
   * are wiped already, a new instance takes over. If the engine will not start one just now, this one stays.
   */
  private reset(wasLarge?: boolean): void {
    this.heap = new Uint8Array(this.wasm.memory.buffer); // a stopped `attach` leaves a view of the old instance
    this.slots?.save();
    this.heap.fill(0, 0, wasLarge ? this.first : 0).fill(0, wasLarge ? this.free : 0);
    let started: Started | undefined;
    try {
      if (wasLarge) started = start(this.module);
    } catch {}
    if (started) this.attach(started);
    this.heap.set(this.constants, this.exchangeEnd);
    this.wasm.__stack_pointer.value = this.exchangeStart;
    this.isBlinded = false;
    this.settings = this.kept = undefined;
    this.slots?.restore();
    this.isClean = true;
  }
}

/** Gives one random seed to each of `blinders`, a module's exports for its curves. False if there is no randomness. */
export function giveSeed(blinders: ((seed: Uint8Array) => unknown)[]): boolean {
  return withWiped(new Uint8Array(64), (seed) => {
    if (!tryFillRandom(seed)) return false;
    for (const blind of blinders) blind(seed);
    return true;
  });
}

/**
 * Like `put`, for an array of the library's own, which is public and never changes. It stays until another comes.
 * This is no method, so that an application which keeps nothing does not carry it.
 */
export function keep(call: Instance, bytes: Uint8Array): Address {
  if (call.kept?.bytes !== bytes) {
    const address = call.reserve(bytes.length, 1);
    call.heap.set(bytes, address);
    call.kept = { bytes, address };
  }
  return call.kept.address;
}
