// MuSig2's second round: partial signatures for one message and one aggregate nonce.

import { copyBytes, type OwnedBytes, withCopy, withWiped } from '../../../runtime/bytes.js';
import { plainError } from '../../../runtime/errors.js';
import { MUSIG_SESSION_SIZE, STORED_POINT_SIZE } from '../../bindings.js';
import { needVerifyingTable, run } from '../../core.js';
import { putSecret } from '../../encoding/arguments.js';
import { blame, joinContributions, parseNonce, putContribution, putList } from './contributions.js';
import { aggregateOf, indexOfSigner, type Keys, type Signers } from './keys.js';
import { SECRET_NONCE_SIZE, type SecretNonce, spendNonce } from './secret-nonce.js';
import { computeSession, deriveSignerKey, takePartial } from './signing.js';

/** It holds no secret. Each signer, and whoever collects the partial signatures, makes its own. */
export class Session {
  private readonly signers: Signers;
  /** A musig_session. */
  private readonly state: Uint8Array;

  constructor(keys: Keys, aggregateNonce: Uint8Array, message: Uint8Array) {
    const aggregate = aggregateOf(keys);
    this.signers = aggregate.signers;
    this.state = withCopy(message, 'message', (copy) =>
      run((core) => {
        const nonce = putContribution(core, aggregateNonce, 'aggregateNonce', 'aggnonce', null);
        const computed = computeSession(core, aggregate, nonce, copy, (session, hash) => {
          if (!core.wasm.musig_session_commit_var(session, hash, nonce)) throw blame('aggnonce', null);
        });
        return core.take(computed, MUSIG_SESSION_SIZE);
      }),
    );
    Object.freeze(this);
  }

  /** This signer's partial signature: 32 bytes. The nonce is used up, and wiped, even if this throws. */
  sign(secretNonce: SecretNonce, secretKey: Uint8Array): OwnedBytes {
    return withWiped(spendNonce(secretNonce), (bytes) => {
      const { signers, state } = this;
      return run((core) => {
        const nonce = core.put(bytes, 'secretNonce', SECRET_NONCE_SIZE);
        // At once, since a call that the engine stops never reaches the wipe at its end.
        bytes.fill(0);
        const secret = putSecret(core, secretKey, 'secretKey');
        const key = deriveSignerKey(core, signers, secret);
        if (!core.wasm.musig_is_listed(key, nonce + 64, 1))
          throw plainError(
            'ERR_WRONG_KEY',
            'secretNonce was made for another public key than that of secretKey',
          );
        return takePartial(core, core.put(state, 'session', MUSIG_SESSION_SIZE), nonce, secret, key);
      });
    });
  }

  /** Whether `partial` is what the signer with this public nonce and compressed key had to send. */
  verify(partial: Uint8Array, publicNonce: Uint8Array, publicKey: Uint8Array): boolean {
    const { signers, state } = this;
    const key = copyBytes(publicKey, 'publicKey', 33);
    const signer = indexOfSigner(signers, key);
    if (signer === undefined)
      throw plainError('ERR_NOT_A_SIGNER', 'publicKey is not among the keys that were aggregated');
    const point = signers.points.subarray(signer * STORED_POINT_SIZE, (signer + 1) * STORED_POINT_SIZE);
    return run((core) => {
      const nonce = putContribution(core, publicNonce, 'publicNonce', 'pubnonce', signer);
      needVerifyingTable(core);
      const verdict = core.wasm.musig_verify_var(
        putContribution(core, partial, 'partial', 'psig', signer),
        parseNonce(core, nonce, 'pubnonce', signer),
        core.put(key, 'publicKey', 33),
        core.put(point, 'publicKey', STORED_POINT_SIZE),
        core.put(state, 'session', MUSIG_SESSION_SIZE),
      );
      return verdict === 1;
    });
  }

  /** The BIP340 signature, from one partial signature of each signer. It is valid if `verify` accepts them all. */
  aggregate(partials: readonly Uint8Array[]): OwnedBytes {
    const { signers, state } = this;
    const list = joinContributions(partials, 'partials', 'psig', signers.count);
    return run((core) => {
      const signature = core.allocate(64);
      const session = core.put(state, 'session', MUSIG_SESSION_SIZE);
      const added = core.wasm.musig_aggregate_var(signature, putList(core, list), signers.count, session);
      if (added < signers.count) throw blame('psig', added);
      return core.take(signature, 64);
    });
  }
}
