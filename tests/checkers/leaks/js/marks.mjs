// Which values are secret. A secret number travels in a Secret. A typed array cannot hold one, so each buffer has a
// flag for every byte.

export class Secret {
  #onConverted;

  /** `onConverted` hears of any use that was not rewritten, since the engine must first make this a primitive. */
  constructor(value, onConverted) {
    this.value = value;
    this.#onConverted = onConverted;
  }

  [Symbol.toPrimitive]() {
    this.#onConverted();
    return this.value;
  }
}

export const plain = (value) => (value instanceof Secret ? value.value : value);

export const TypedArray = Object.getPrototypeOf(Uint8Array);

export class Marks {
  /** Each buffer that has held a secret, to { flags, place }. The place is where it got its first. */
  buffers = new Map();

  /** The flags of a typed array's or DataView's bytes. Undefined if it has none and no `place` is given. */
  flagsOf(view, place) {
    if (!ArrayBuffer.isView(view) || view.buffer.byteLength === 0) return undefined;
    const { buffer, byteOffset, byteLength } = view;
    if (place && !this.buffers.has(buffer))
      this.buffers.set(buffer, { flags: Buffer.alloc(buffer.byteLength), place });
    return this.buffers.get(buffer)?.flags.subarray(byteOffset, byteOffset + byteLength);
  }

  /** Whether `value` is a secret number, or bytes of which any from `start` to `end` is secret. */
  isSecret(value, start, end) {
    if (value instanceof ArrayBuffer) return this.buffers.get(value)?.flags.includes(1) ?? false;
    return value instanceof Secret || (this.flagsOf(value)?.subarray(start, end).includes(1) ?? false);
  }

  mark(place, view, isSecret, start, end) {
    this.flagsOf(view, isSecret && place)
      ?.subarray(start, end)
      .fill(Number(isSecret));
  }

  /** Gives `to`, from its byte `offset` on, the flags of `from`. */
  copy(place, to, from, offset = 0) {
    if (this.isSecret(from)) this.flagsOf(to, place).set(this.flagsOf(from), offset);
    else this.mark(place, to, false, offset, offset + from.length);
  }

  /** Growing a module's memory replaces its buffer. */
  move(from, to) {
    const old = this.buffers.get(from);
    this.buffers.delete(from);
    if (old) this.flagsOf(new Uint8Array(to), old.place).set(old.flags);
  }
}
