// A running module, and how bytes get into and out of its memory.
//
// Memory holds the C stack, then the exchange area for arguments and results, then the module's data, then the
// regions that are reserved later. wasm/link_flags.txt sets the first two. Both are all zero between calls.
import { checkBytes, copyInto, type OwnedBytes } from './bytes.js';
import { instantiate } from './loader.js';

export const EXCHANGE = 12288;
const EXCHANGE_END = 16384;

// The second half of the exchange area is the buffer through which input of any length streams.
const STREAM_SIZE = 2048;
const STREAM = EXCHANGE_END - STREAM_SIZE;

const PAGE_SIZE = 65536;

// These types reach the published declarations, so they avoid the WebAssembly namespace, which needs the DOM's.
export type CompiledModule = object;

export interface CommonExports {
  memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  __stack_pointer: { value: number };
  __heap_base: { readonly value: number };
  hash_update(hash: number, bytes: number, length: number): void;
}

export class Instance<Exports extends CommonExports> {
  readonly wasm: Exports;
  /** All of memory. Reserving a region may replace both. */
  heap: Uint8Array;
  view: DataView;
  private readonly regions = new Map<string, { address: number; size: number }>();
  private end: number;

  constructor(module: CompiledModule) {
    this.wasm = instantiate(module) as unknown as Exports;
    this.heap = new Uint8Array(this.wasm.memory.buffer);
    this.view = new DataView(this.heap.buffer);
    this.end = this.wasm.__heap_base.value;
  }

  /**
   * Runs one call of the API, then wipes its traces. `job` must run none of the caller's code, such as a getter,
   * which could start another call. Its arguments are passed along so that a hot loop needs no closure.
   */
  run<A, B, C, Result>(job: (instance: this, a: A, b: B, c: C) => Result, a: A, b: B, c: C): Result {
    try {
      return job(this, a, b, c);
    } catch (error) {
      // If JavaScript's own stack ran out inside the module, the C stack was not unwound.
      this.wasm.__stack_pointer.value = EXCHANGE;
      throw error;
    } finally {
      this.heap.fill(0, 0, EXCHANGE_END);
    }
  }

  /** Copies in the argument `name`, which must be `length` bytes. */
  put(address: number, value: unknown, name: string, length: number): void {
    checkBytes(value, name, length);
    copyInto(this.heap, address, value as Uint8Array, length);
  }

  take(address: number, length: number): OwnedBytes {
    return this.heap.slice(address, address + length);
  }

  /** Feeds the argument `name`, of any length, to the open hash at `hash`. */
  stream(hash: number, value: unknown, name: string): void {
    const length = checkBytes(value, name);
    for (let start = 0; start < length; start += STREAM_SIZE) {
      const size = Math.min(STREAM_SIZE, length - start);
      copyInto(this.heap, STREAM, value as Uint8Array, size, start);
      this.wasm.hash_update(hash, STREAM, size);
    }
  }

  /**
   * The address of the region `name`, with room for `size` bytes. Memory cannot be given back, so a region that
   * has to grow moves to a place at least twice as large, and loses its contents.
   */
  reserve(name: string, size: number): number {
    const region = this.regions.get(name);
    if (region && region.size >= size) return region.address;
    const room = Math.max(size, 2 * (region?.size ?? 0));
    const address = Math.ceil(this.end / 64) * 64;
    if (address + room > this.heap.length) {
      this.wasm.memory.grow(Math.ceil((address + room - this.heap.length) / PAGE_SIZE));
      this.heap = new Uint8Array(this.wasm.memory.buffer);
      this.view = new DataView(this.heap.buffer);
    }
    this.end = address + room;
    this.regions.set(name, { address, size: room });
    return address;
  }
}
