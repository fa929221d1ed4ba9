// The slots of one wallet: its root, the key that was used last, and on secp256k1 that key's parent.
//
// A key's handle is only its path, and the key is derived again whenever another has taken its place. So a wallet has
// three slots however many handles there are, none needs disposing, and a run of siblings costs one step for each.
import type { OwnedBytes } from '../../runtime/bytes.js';
import { plainError } from '../../runtime/errors.js';
import { type Slot, Slots } from '../../runtime/slots.js';
import * as core from '../bindings.js';
import { packPath } from '../encoding/path.js';

/** The curves that a wallet has keys on. */
export type Curve = 'secp256k1' | 'ed25519';

/** Each function but `lock` throws once the wallet is locked. Closures keep the slots from a caller's deep freeze. */
export interface Keyring {
  readonly isMaster: boolean;
  /** What its extended key's version says of its addresses. */
  readonly traits: number;
  isLocked(): boolean;
  rootSlot(): number;
  /** Puts a key in its slot, unless it is there. It stays until the next call. A handle's own array of `steps` stands for it. */
  load(curve: Curve, steps: readonly number[]): { slot: number; publicKey: OwnedBytes };
  lock(): void;
}

let slots: Slots | undefined;

/** `fill` puts a root in the slot of that number. */
export function createKeyring(fill: (rootSlot: number) => unknown): Keyring {
  slots ??= new Slots(core.file, core.SLOT_SIZE, core.slotWipe);
  const [root] = slots.create(fill);
  const made = [root];
  try {
    const [parent, traits] = slots.create((number) => core.secp256k1Start(number, root.number as number));
    made.unshift(parent);
    return keyringOf(root, parent, slots.create(() => {})[0], traits);
  } catch (error) {
    for (const slot of made) slot.release();
    throw error;
  }
}

/** A function of its own, so that its closures do not keep the caller's phrase or seed alive. */
function keyringOf(root: Slot, parent: Slot, key: Slot, traits: number): Keyring {
  // What the two slots hold. Each is forgotten before its slot changes, since a call may fail or be stopped.
  let parentSteps: readonly number[] | undefined = [];
  let keySteps: readonly number[] | undefined;
  let publicKey: OwnedBytes;
  let isLocked = false;

  function numberOf(slot: Slot): number {
    if (isLocked)
      throw plainError('ERR_DESTROYED', 'this wallet is locked: open it again, and derive its keys anew');
    return slot.number as number;
  }

  function deriveOnSecp256k1(steps: readonly number[]): OwnedBytes {
    const above = steps.slice(0, -1);
    if (parentSteps?.length !== above.length || parentSteps.some((step, i) => step !== above[i])) {
      const isAtRoot = parentSteps?.length === 0;
      parentSteps = undefined;
      if (!isAtRoot) core.secp256k1Start(numberOf(parent), numberOf(root));
      core.secp256k1Derive(numberOf(parent), numberOf(parent), packPath(above));
      parentSteps = above;
    }
    return core.secp256k1Derive(numberOf(key), numberOf(parent), packPath(steps.slice(-1)));
  }

  return {
    isMaster: (traits & core.IS_MASTER) !== 0,
    traits,
    isLocked: () => isLocked,
    rootSlot: () => numberOf(root),
    load(curve, steps) {
      const slot = numberOf(key);
      if (keySteps !== steps) {
        keySteps = undefined;
        publicKey =
          curve === 'ed25519'
            ? core.ed25519Derive(slot, numberOf(root), packPath(steps))
            : deriveOnSecp256k1(steps);
        keySteps = steps;
      }
      return { slot, publicKey };
    },
    lock() {
      isLocked = true;
      for (const slot of [key, parent, root]) slot.release();
    },
  };
}
