// An application that uses each function of the pool. It runs in every runtime and browser, bundled or not.

/** Every seventh item is bad, so that a result in the wrong place shows. */
const isGood = (index) => index % 7 !== 3;
const COUNT = 150;

/** Gives 'ok', or what went wrong. It leaves the pool open, and idle. */
export async function usePool({ createPool }, glasscurve, nostr) {
  const { getPublicKey, schnorr, sign } = glasscurve;
  const secretKey = new Uint8Array(32).fill(7);
  const publicKey = getPublicKey(secretKey);
  const [message, other] = [Uint8Array.of(1), Uint8Array.of(2)];
  const listOf = (good, bad) => Array.from({ length: COUNT }, (_, i) => (isGood(i) ? good : bad));

  const bip340 = { signature: schnorr.sign(message, secretKey), message, publicKey: publicKey.slice(1) };
  const ecdsa = { signature: sign(message, secretKey, { format: 'recovered' }), message, publicKey };
  const event = { created_at: 1, kind: 1, tags: [['t', 'é']], content: '\u{1f511}' };
  nostr.finalizeEvent(event, secretKey);

  try {
    const pool = createPool({ size: 2 });
    const stopper = new AbortController();
    const stopped = pool.schnorr.verifyBatch(listOf(bip340, bip340), { signal: stopper.signal });
    stopper.abort('enough');
    const results = await Promise.all([
      stopped.catch((reason) => reason),
      pool.schnorr.verifyBatch(listOf(bip340, { ...bip340, message: other })),
      pool.verifyBatch(listOf(ecdsa, { ...ecdsa, message: other }), { format: 'recovered' }),
      pool.verifyEvents(listOf(event, { ...event, kind: 2 })),
      pool.recoverBatch(listOf(ecdsa, null)),
    ]);
    const verdicts = listOf(true, false);
    const expected = ['enough', verdicts, verdicts, verdicts, listOf(publicKey, null)];
    if (JSON.stringify(results) !== JSON.stringify(expected)) return `wrong: ${JSON.stringify(results)}`;

    const closed = createPool({ size: 1 });
    await closed.verifyBatch([ecdsa]);
    await closed.close();
    return 'ok';
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}
