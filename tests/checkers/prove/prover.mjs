// Proves a module: each of its claims, and then that every export keeps to the bounds that they were proved for.
//
// At a call, a claim stands in for its function. If the caller passes wider limbs or other constants than any proof so
// far has covered, the claim is proved again for those.
import { existsSync, readFileSync } from 'node:fs';
import { decodeModule, flatten, reachableFrom } from '../leaks/wasm/decode.mjs';
import { parseKinds, reachingIn } from './kinds.mjs';
import { Machine, State } from './machine.mjs';
import { areaOf } from './memory.mjs';
import { uncoveredOverlaps } from './overlaps.mjs';
import { inWords, piece, slice, toLanes } from './pieces.mjs';
import * as P from './polynomial.mjs';
import { loadNumber, newNumber, proveCase, valueOfLimbs } from './proof.mjs';
import { hasLimbs } from './types.mjs';
import * as V from './values.mjs';

const limbsOf = ({ numbers = [] }) => numbers.flatMap(({ limbs }) => limbs);

/** Every way to choose one option for each constant. */
const choices = (options) =>
  Object.entries(options).reduce(
    (all, [name, values]) => all.flatMap((chosen) => values.map((value) => ({ ...chosen, [name]: value }))),
    [{}],
  );

const mapValues = (object, change) =>
  Object.fromEntries(
    Object.entries(object)
      .map(([name, value], k) => [name, change(value, name, k)])
      .filter(([, value]) => value !== undefined),
  );

/** What a claim may ask about a value, under the conditions of the case that is being proved. */
function judge({ F, zero, nonzero }) {
  function isZero(a) {
    if (F.isZero(a, zero)) return true;
    if (F.isProductOf(a, nonzero)) return false;
    throw new V.Unproved("it tests or inverts a value that the claim's conditions leave open");
  }
  return { isZero, inverse: (a) => (isZero(a) ? F.from(0n) : F`1 / ${a}`) };
}

/** The integer k with multiple = k * limbs, limb for limb. */
function factorOf(multiple, limbs) {
  const [ours, theirs] = [multiple, limbs].map((values) => values.map(V.polynomialOf));
  const [monomial, coefficient] = [...theirs[0]][0] ?? [P.ONE, 1n];
  const factor = (ours[0].get(monomial) ?? 0n) / coefficient;
  if (ours.some((limb, i) => P.sum(limb, theirs[i], -factor).size > 0))
    throw new V.Unproved('an operand that must be a multiple of another may not be');
  return factor;
}

export class Prover {
  /** By function, the proofs made: each is { key, ranges }. */
  proofs = new Map();
  /** The functions that have run on an exact path, and those that have run on another. */
  inside = new Set();
  followed = new Set();
  #done = new Set();

  constructor(bytes, { claims: levels, unfollowed, ownBounds = [], kinds = {} }) {
    // A function may have a list of claims, for different constants.
    const claims = mapValues(Object.assign({}, ...Object.values(levels)), (one) => [one].flat());
    const params = Object.values(claims).flatMap((list) => list.flatMap((one) => Object.values(one.params)));
    this.module = decodeModule(bytes);
    this.machine = new Machine(
      this.module,
      (f, args, state) => this.#call(f, args, state),
      ({ name }) => claims[name]?.some(({ isBounded, mayCarry }) => !isBounded || mayCarry),
      kinds,
      reachingIn([...ownBounds, ...params.flatMap(({ members = [] }) => members)], kinds),
    );
    Object.assign(this, { claims, unfollowed, kinds });
  }

  /** Proves a claim for the bounds and constants that it states. */
  proveClaim(name) {
    const [f, namesake] = this.module.functions.filter((one) => one.name === name);
    if (namesake) throw new V.Unproved(`two functions are named ${name}`);
    if (!f) throw new V.Unproved(`there is a claim for ${name}, but no such function`);
    for (const claim of this.claims[name]) {
      // The optimiser drops a parameter for which every caller passes the same constant.
      const params = Object.values(claim.params);
      if (f.params.length > params.length || params.slice(f.params.length).some(({ size }) => size))
        throw new V.Unproved(`${name} has ${f.params.length} parameters, and its claim ${params.length}`);
      const multiple = Object.values(claim.params).find((param) => param.multipleOf);
      for (const constants of choices(mapValues(claim.params, ({ options }) => options)))
        this.#prove(
          f,
          claim,
          claim.params,
          constants,
          multiple?.numbers.map(() => 1n),
        );
    }
  }

  /** Follows every export with any arguments, and makes sure that this has reached each call of a claimed function. */
  proveCallers() {
    for (const { kind, index } of this.module.exports) {
      const f = this.module.functions[index];
      if (kind === 'function') this.followed.add(f.name);
      const args = (width) => V.anyWord(width, { isHosts: true });
      if (kind === 'function')
        this.machine.enter(
          f,
          f.params.map((type) => args(Number(type.slice(1)))),
          new State(this.module, false),
        );
    }
    const skipped = this.module.functions.filter(({ name }) => this.unfollowed.test(name));
    const handler = reachableFrom(
      this.module,
      skipped.map((f) => this.module.functions.indexOf(f)),
    ).find(({ name }) => this.kinds[name]);
    if (handler) throw new V.Unproved(`${handler.name} handles limbs, but is left unfollowed`);
    for (const f of this.module.functions.filter((one) => !skipped.includes(one))) {
      for (const { op, at, value } of flatten(f.body)) {
        const callee = op === 'call' && this.module.functions[value].name;
        if (this.claims[callee]?.[0].standsIn && !this.machine.reached.has(at))
          throw new V.Unproved(`no path reaches the call of ${callee} in ${f.name}`);
      }
    }
  }

  #prove(f, stated, params, constants, factors) {
    const results =
      stated.fit &&
      Object.values(params).flatMap(({ after = {} }) => limbsOf(after).flatMap(({ lo, hi }) => [lo, hi]));
    const key = `${this.claims[f.name].indexOf(stated)} ${Object.values(constants).join(' ')} ${factors} ${results}`;
    const ranges = Object.values(params).flatMap(limbsOf);
    const proofs = this.proofs.get(f.name) ?? [];
    if (proofs.some((old) => old.key === key && ranges.every((range, i) => V.isWithin(range, old.ranges[i]))))
      return;

    const claim = { ...stated, params };
    this.followed.add(f.name);
    // A function that calls itself may count on its own bounds, by induction on the depth.
    this.proofs.set(f.name, [...proofs, { key, ranges }]);
    for (const one of this.#casesOf(claim, constants, factors))
      proveCase(this.machine, f, claim, { ...one, given: { ...constants, ...one.given } }, factors);
    if (Object.values(params).some(({ item }) => item) && !claim.isBounded)
      proveCase(this.machine, f, { ...claim, isBounded: true }, { given: constants });
  }

  #casesOf({ F, params, cases, gives, isBounded }, constants, factors) {
    if (isBounded) return [{}];
    if (cases) return cases(constants, F, params);
    const given = mapValues(params, ({ numbers, multipleOf }, name) =>
      numbers?.map((_, k) =>
        F.multiply(F.variable(`${multipleOf ?? name}_${k}`), F.from(multipleOf ? factors[k] : 1n)),
      ),
    );
    return [{ given, gives: gives({ ...given, ...constants }) }];
  }

  #call(f, args, state) {
    const claims = this.claims[f.name];
    const { isExact } = state.path;
    if (claims?.[0].standsIn && (!isExact || claims[0].keepsValues)) {
      // Of several claims, those apply whose last parameter, a constant, may be the last argument.
      const last = args.at(-1);
      const applies = ({ params }) =>
        !V.isConstant(last) || Object.values(params).at(-1).options.includes(last.lo);
      const chosen = claims.length === 1 ? claims : claims.filter(applies);
      if (chosen.length === 0) throw new V.Unproved(`no claim of ${f.name} covers ${last.lo}`);
      return chosen.flatMap((claim) =>
        this.#useClaim(f, claim, args, chosen.length > 1 ? state.fork() : state),
      );
    }
    if (isExact) {
      this.inside.add(f.name);
      return this.machine.enter(f, args, state);
    }
    if (!this.unfollowed.test(f.name)) this.followed.add(f.name);

    if (this.unfollowed.test(f.name)) {
      for (const arg of args) state.memory.forget(arg);
    } else if (args.some((arg) => Array.isArray(arg) || arg.limb || areaOf(arg) !== undefined)) {
      return this.machine.enter(f, args, state);
    } else {
      // It can reach only shared memory, so it does the same for every caller.
      const mark = ({ polynomial }) =>
        ['isHosts', 'isLost'].find((name) =>
          P.latest(polynomial, (one) => one[name] && polynomial.get(one) === 1n),
        );
      const kinds = args.map((arg) => (V.isConstant(arg) ? arg.lo : mark(arg)));
      const general = kinds.map((kind, k) =>
        typeof kind === 'bigint' ? args[k] : V.anyWord(Number(f.params[k].slice(1)), { [kind]: true }),
      );
      const key = `${f.name} ${kinds}`;
      if (kinds.includes('isLost') || state.memory.isWary) return this.machine.enter(f, args, state);
      state.memory.shareLent();
      if (!this.#done.has(key)) this.machine.enter(f, general, new State(this.module, false));
      this.#done.add(key);
    }
    state.stack.push(...f.results.map((type) => V.anyWord(Number(type.slice(1)))));
    return [state];
  }

  /** Where arguments may overlap in a way that the claim does not cover, the function is followed with them. */
  #useClaim(f, claim, args, state) {
    const [pair, ...more] = uncoveredOverlaps(f, claim, args);
    if (!pair) return this.#standIn(f, claim, args, state);
    const known = pair.isOneSize && more.length === 0 && pair.addresses.find(V.isConstant);
    if (!known) return this.machine.enter(f, args, state);
    // They are apart, or both at the address that is known.
    const same = args.map((arg) => (pair.addresses.includes(arg) ? known : arg));
    return [...this.machine.enter(f, same, state.fork()), ...this.#standIn(f, claim, args, state)];
  }

  #standIn(f, claim, args, state) {
    const { F, params } = claim;
    const { path, memory } = state;
    const argOf = mapValues(params, (_param, _name, k) => args[k]);
    if (path.isExact && F !== path.conditions.F)
      throw new V.Unproved(`it calls ${f.name}, whose claim is in another arithmetic`);
    if (path.isExact) memory.release(state.stackPointer);

    if (!path.isExact && (claim.isBounded || Object.values(params).some(({ item }) => item)))
      memory.shareLent();
    for (const [name, { numbers, size }] of Object.entries(claim.isBounded ? params : {}))
      if (numbers?.length === 0) memory.requireShareable(argOf[name], size);

    // Memory that is not followed gives new unknowns at each read, so one address is read once.
    const loaded = new Map();
    const limbs = mapValues(params, ({ numbers }, name) => {
      const key = numbers && `${P.text(V.polynomialOf(argOf[name]))} ${params[name].size}`;
      const load = (number) =>
        path.isExact || hasLimbs(number) ? loadNumber(argOf[name], number, state) : undefined;
      if (numbers && !loaded.has(key)) loaded.set(key, numbers.map(load));
      return loaded.get(key);
    });

    const options = mapValues(
      params,
      (param, name) => param.options && this.#constantsOf(argOf[name], param, path),
    );
    const multiple = Object.keys(params).find((name) => params[name].multipleOf);
    const factors =
      multiple && limbs[multiple].map((own, k) => factorOf(own, limbs[params[multiple].multipleOf][k]));
    // A limb keeps some room, so that it stays an unknown.
    const widened = (limb, value) => ({ ...limb, ...V.hull(value, claim.fit ? limb : { lo: 0n, hi: 255n }) });
    const actual = mapValues(claim.fit?.(limbs) ?? params, (param, name) => ({
      ...param,
      numbers: param.numbers?.map((number, k) =>
        hasLimbs(number)
          ? { ...number, limbs: number.limbs.map((limb, i) => widened(limb, limbs[name][k][i])) }
          : number,
      ),
    }));
    for (const constants of choices(options)) this.#prove(f, claim, actual, constants, factors);

    const values =
      path.isExact &&
      mapValues(limbs, (own, name) =>
        own.map((one, k) => valueOfLimbs(one, params[name].numbers[k], F, path)),
      );
    const gives = values ? claim.gives({ ...values, ...choices(options)[0] }, judge(path.conditions)) : {};
    for (const [name, { after, item, make, hasNoLimbs }] of Object.entries(actual)) {
      if (hasNoLimbs) memory.forget(argOf[name]);
      else if ((item || make) && argOf[name]) memory.share(argOf[name]);
      if (!after) continue;
      const wanted = [gives[name] ?? []].flat(Infinity);
      const made = after.numbers.flatMap((number, k) => {
        const own = newNumber(number, wanted[k] === undefined ? undefined : F.from(wanted[k]), F, path);
        return number.limbs.map(({ offset, bytes }, i) => ({ offset, piece: piece(own[i], bytes) }));
      });
      const pieces = [];
      let at = 0;
      for (const next of [...made.sort((a, b) => a.offset - b.offset), { offset: after.size }]) {
        pieces.push(...inWords(next.offset - at, () => V.anyWord(32)), ...(next.piece ? [next.piece] : []));
        at = next.offset + next.piece?.size;
      }
      memory.store(argOf[name], slice(pieces, 0, after.size), path);
    }
    if (f.results.length > 0)
      state.stack.push(gives.result === undefined ? V.anyWord(32) : V.constant(gives.result));
    return [state];
  }

  /** The constants that an argument may be. */
  #constantsOf(arg, { options }, path) {
    if (arg === undefined) return options;
    const lanes = Array.isArray(arg) ? toLanes(arg, 4, path) : [arg];
    if (lanes.every(V.isConstant)) return [Array.isArray(arg) ? lanes.map(({ lo }) => lo) : arg.lo];
    if (path.isExact || Array.isArray(arg))
      throw new V.Unproved('an argument that must be a constant is not');
    return options;
  }
}

/** The claims about a module, from tests/NAME/claims.mjs, with the `kinds` of its functions. */
export async function claimsOf(name) {
  const file = new URL(`../../${name}/claims.mjs`, import.meta.url);
  if (!existsSync(file)) throw new V.Unproved(`it has no claims: add tests/${name}/claims.mjs`);
  const limbs = readFileSync(new URL(`../../../wasm/${name}.limbs`, import.meta.url), 'utf8');
  return { ...(await import(file)).default, kinds: parseKinds(limbs) };
}

/** Throws Unproved, or gives the prover. `bytes` must have the names of their functions. */
export function proveModule(bytes, stated) {
  for (const level of ['fields', 'scalars', 'points'])
    if (Object.keys(stated.claims[level] ?? {}).length === 0)
      throw new V.Unproved(`it has no claims about ${level}`);
  const prover = new Prover(bytes, stated);
  for (const name of Object.keys(prover.claims)) prover.proveClaim(name);
  prover.proveCallers();
  return prover;
}
