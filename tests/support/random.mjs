// Repeatable test inputs. Set SEED to any text for another run; the same SEED gives the same inputs.
import { createHash } from 'node:crypto';
import { toNumber } from './bytes.mjs';

export class Random {
  #prefix;
  #counter = 0;

  /** Each `label` gives a stream of its own, so a test draws the same values when it runs alone. */
  constructor(label, seed = process.env.SEED ?? '') {
    this.#prefix = `${seed}/${label}`;
  }

  bytes(length) {
    const hash = createHash('shake256', { outputLength: length });
    return new Uint8Array(hash.update(`${this.#prefix}/${this.#counter++}`).digest());
  }

  /** A number in [0, limit). */
  int(limit) {
    return Buffer.from(this.bytes(6)).readUIntBE(0, 6) % limit;
  }

  bool() {
    return this.int(2) === 1;
  }

  pick(list) {
    return list[this.int(list.length)];
  }

  /** A uniform bigint in [0, limit). */
  below(limit) {
    return toNumber(this.bytes(limit.toString(16).length + 16)) % limit;
  }

  /** A bigint in [0, limit), usually of a shape that provokes rare carries. */
  edgy(limit) {
    const bits = limit.toString(2).length;
    const near = BigInt(this.int(5) - 2);
    const shapes = [
      () => near,
      () => limit / 2n + near,
      () => (1n << BigInt(this.int(bits + 1))) + near,
      () => limit - (1n << BigInt(this.int(bits))) + near,
      () => this.below(1n << BigInt(this.int(bits))),
      () => this.#runs(bits),
      () => this.#runs(bits),
      () => this.below(limit),
    ];
    return ((this.pick(shapes)() % limit) + limit) % limit;
  }

  /** As `edgy`, in [1, limit). */
  edgyNonZero(limit) {
    return this.edgy(limit) || 1n;
  }

  /** Long runs of ones and zeros. */
  #runs(bits) {
    let digits = '';
    for (let bit = this.int(2); digits.length < bits; bit ^= 1) digits += `${bit}`.repeat(1 + this.int(64));
    return BigInt(`0b${digits.slice(0, bits)}`);
  }
}
