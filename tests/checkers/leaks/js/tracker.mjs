// What instrumented code calls in place of its operators. It computes the same results, marks those that come from a
// secret, and notes each place where a secret could change how long a step takes.
import { blind, rules } from './built-ins.mjs';
import { ownMark } from './instrument.mjs';
import { Marks, plain, Secret, TypedArray } from './marks.mjs';

const compile = (parameters, code) => new Function(parameters, `return ${code};`);
const [arithmetic, divisions, comparisons] = [
  '& | ^ << >> >>> + - *',
  '/ % **',
  '== != === !== < > <= >=',
].map((operators) => operators.split(' '));
const binary = new Map(
  [...arithmetic, ...divisions, ...comparisons, 'in', 'instanceof'].map((op) => [
    op,
    compile('a, b', `a ${op} b`),
  ]),
);
const unary = new Map(['+', '-', '~', '!', 'typeof'].map((op) => [op, compile('a', `${op} a`)]));

const own = new WeakMap();
function isInstrumented(f) {
  if (!own.has(f)) own.set(f, Function.prototype.toString.call(f).includes(ownMark));
  return own.get(f);
}

/** The bytes of `array` that its element `key` takes up, if `key` names an element. */
function bytesOf(array, key) {
  if (!(array instanceof TypedArray) || typeof key === 'symbol' || !(key >= 0)) return undefined;
  return [key * array.BYTES_PER_ELEMENT, (+key + 1) * array.BYTES_PER_ELEMENT];
}

export class Tracker {
  marks = new Marks();
  /** Each as "kind in function: code". */
  leaks = new Set();
  /** The exports of the module, which may be handed secret numbers. */
  exports = new Set();
  /** Whether the export that was called last was handed one. */
  gaveSecret = false;
  #lastPlace;

  /** A conversion that was not rewritten has no place of its own, so it takes the last one seen. */
  secret(value) {
    return new Secret(value, () => this.#leak('conversion', `${this.#lastPlace}`));
  }

  #leak(kind, place) {
    this.leaks.add(`${kind} in ${place}`);
  }

  /** A value that an observer of time or caches can see. An array is a condition by being there, not by its bytes. */
  visible(place, kind, value) {
    this.#lastPlace = place;
    if (value instanceof Secret || (kind !== 'branch' && this.marks.isSecret(value))) this.#leak(kind, place);
    return plain(value);
  }

  binary(place, operator, a, b) {
    if (typeof a === 'number' && typeof b === 'number') return binary.get(operator)(a, b);
    const [x, y] = [plain(a), plain(b)];
    const result = binary.get(operator)(x, y);
    const isSecret = a instanceof Secret || b instanceof Secret;
    if (arithmetic.includes(operator) && typeof result === 'number')
      return isSecret ? this.secret(result) : result;
    // These ask about a value's type or identity, which is public.
    const asksIfMissing =
      operator.includes('=') && (x === undefined || x === null || y === undefined || y === null);
    if (operator === 'instanceof' || asksIfMissing || (!isSecret && /^(===|!==|in)$/.test(operator)))
      return result;
    const kind = divisions.includes(operator) ? 'division' : operator === '+' ? 'text' : 'comparison';
    for (const operand of [a, b]) this.visible(place, kind, operand);
    return result;
  }

  unary(place, operator, a) {
    const result = unary.get(operator)(operator === '!' ? this.visible(place, 'branch', a) : plain(a));
    return a instanceof Secret && typeof result === 'number' ? this.secret(result) : result;
  }

  get(place, object, secretKey) {
    const key = this.visible(place, 'index', secretKey);
    const bytes = this.marks.buffers.size > 0 && bytesOf(object, key);
    return bytes && this.marks.isSecret(object, ...bytes) ? this.secret(object[key]) : object[key];
  }

  set(place, object, secretKey, value) {
    const key = this.visible(place, 'index', secretKey);
    const bytes = bytesOf(object, key);
    if (bytes) this.marks.mark(place, object, value instanceof Secret, ...bytes);
    else if (Array.isArray(object)) this.array(place, [value]);
    object[key] = bytes ? plain(value) : value;
    return value;
  }

  modify(place, object, key, operator, right) {
    return this.set(place, object, key, this.binary(place, operator, this.get(place, object, key), right()));
  }

  /** An engine moves the elements of a plain array as it grows, so they cannot be wiped. */
  array(place, elements) {
    if (elements.some((element) => element instanceof Secret)) this.#leak('element of a plain array', place);
    return elements;
  }

  method(place, object, key, args) {
    return this.call(place, this.get(place, plain(object), key), object, args);
  }

  call(place, f, self, args) {
    this.#lastPlace = place;
    if (typeof f !== 'function') throw new TypeError(`no function is called in ${place}`);
    if (f === Function.prototype.call) return this.call(place, self, args[0], args.slice(1));
    if (f === Function.prototype.apply) return this.call(place, self, args[0], [...(args[1] ?? [])]);
    if (isInstrumented(f)) return Reflect.apply(f, self, args);
    if (this.exports.has(f)) {
      this.gaveSecret = args.some((value) => value instanceof Secret);
      return f(...args.map(plain));
    }
    const followed = rules.get(f)?.(this, place, self, args);
    if (followed) return followed.result;
    const kind = blind.has(f) ? 'branch' : 'argument of a built-in';
    const [plainSelf, ...plainArgs] = [self, ...args].map((value) => this.visible(place, kind, value));
    return Reflect.apply(f, plainSelf, plainArgs);
  }

  construct(place, Type, args) {
    if (isInstrumented(Type)) return new Type(...args);
    const [source] = args;
    const isView = Type === DataView || Type.prototype instanceof TypedArray;
    const isCopy = Type === Uint8Array && source instanceof Uint8Array;
    const isFollowed = (i) => i === 0 && (isCopy || (isView && source instanceof ArrayBuffer));
    const made = new Type(
      ...args.map((value, i) =>
        isFollowed(i) ? value : this.visible(place, 'argument of a built-in', value),
      ),
    );
    if (isCopy) this.marks.copy(place, made, source);
    return made;
  }

  /** The elements of a typed array, for `for of`, spreading and destructuring. */
  *elementsOf(array) {
    for (let i = 0; i < array.length; i++) yield this.get(this.#lastPlace, array, i);
  }
}
