// How the pool shares out, stops and loses its work. The tests watch what is posted to Node's workers.
import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { createPool } from '../../../dist/esm/entries/pool.node.js';
import { schnorr } from '../../../dist/esm/index.js';

const { secretKey, publicKey } = schnorr.keygen();
const message = Uint8Array.of(1);
const good = { signature: schnorr.sign(message, secretKey), message, publicKey };
const goodItems = (count) => Array(count).fill(good);
const allTrue = (count) => Array(count).fill(true);

/**
 * A pool, with the workers that it has started and the parcels that it has posted.
 * `intercept(worker, message)` may give another message to post, or null for none.
 */
function watchedPool(t, size, intercept = () => {}) {
  const [workers, parcels] = [new Set(), []];
  const { postMessage } = Worker.prototype;
  // Not a mock, which would keep every message.
  Worker.prototype.postMessage = function (message, transfer) {
    workers.add(this);
    const { parcel } = message;
    if (parcel) parcels.push({ count: parcel.counts.length, bytes: parcel.bytes.length });
    const other = intercept(this, message);
    if (other !== null) postMessage.call(this, other ?? message, transfer);
  };
  const pool = createPool({ size });
  t.after(() => {
    Worker.prototype.postMessage = postMessage;
    return pool.close();
  });
  return { pool, verify: pool.schnorr.verifyBatch, workers, parcels };
}

/** A list of `length` times `item`, which counts how far it has been read. */
function lazyList(length, item, onRead = () => {}) {
  const list = {
    read: 0,
    items: new Proxy([], {
      get(_, key) {
        if (key === 'length') return length;
        list.read++;
        onRead();
        return item;
      },
    }),
  };
  return list;
}

test('workers start only as work needs them, and are used again', async (t) => {
  const { verify, workers } = watchedPool(t, 2);
  await verify([]);
  assert.equal(workers.size, 0);
  // One item each, since a busy machine can use up a parcel's time between any two.
  for (let i = 0; i < 3; i++) await verify([good]);
  assert.equal(workers.size, 1);
  await verify(goodItems(500));
  assert.equal(workers.size, 2);
});

test('a million items are read no further ahead than a parcel for each worker, and progress rises to the total', async (t) => {
  const { verify } = watchedPool(t, 2);
  const list = lazyList(1e6, null);
  let last = 0;
  const onProgress = (done, total) => {
    assert.ok(done > last && total === 1e6 && list.read - last <= 2 * 2048);
    last = done;
  };
  const verdicts = await verify(list.items, { onProgress });
  assert.deepEqual([last, verdicts.length, verdicts.every((each) => each === false)], [1e6, 1e6, true]);
});

test('large items make short parcels, and a view does not bring its whole buffer', async (t) => {
  const { verify, parcels } = watchedPool(t, 1);
  await verify(Array(20).fill({ ...good, message: new Uint8Array(32 << 20).subarray(0, 300_000) }));
  assert.ok(parcels.every(({ count, bytes }) => count <= 4 && bytes < 3 << 20));
});

test('slow items are read a few in each turn of the event loop, however many workers wait', async (t) => {
  const { verify } = watchedPool(t, 3);
  let [inTurn, most] = [0, 0];
  const list = lazyList(100, good, () => {
    if (inTurn++ === 0) setImmediate(() => (inTurn = 0));
    most = Math.max(most, inTurn);
    for (const end = performance.now() + 1; performance.now() < end; );
  });
  assert.deepEqual(await verify(list.items), allTrue(100));
  // The turn that resets the count can come just after the next parcel's.
  assert.ok(most <= 2 * 4, `${most} items of 1 ms in one turn`);
});

test('many calls get their own results, share one listener on a signal, and do not wait for a long call', async (t) => {
  const { verify } = watchedPool(t, 2);
  const stopper = new AbortController();
  const long = verify(lazyList(2 ** 22, null).items, { signal: stopper.signal });
  const { signal } = new AbortController();
  const lists = Array.from({ length: 300 }, (_, i) => [i % 2 ? good : null, i % 3 ? good : null]);
  const calls = lists.map((list) => verify(list, { signal }));
  assert.equal(getEventListeners(signal, 'abort').length, 1);
  assert.deepEqual(
    await Promise.all(calls),
    lists.map((list) => list.map(Boolean)),
  );
  assert.equal(getEventListeners(signal, 'abort').length, 0);
  stopper.abort();
  await assert.rejects(long, { name: 'AbortError' });
});

test('a signal rejects with its reason, and no more is read or reported', async (t) => {
  const { verify } = watchedPool(t, 2);
  const list = lazyList(100_000, good);
  await assert.rejects(
    verify(list.items, { signal: AbortSignal.abort('early') }),
    (reason) => reason === 'early',
  );
  assert.equal(list.read, 0);

  const stopper = new AbortController();
  const readAt = [];
  const onProgress = () => {
    readAt.push(list.read);
    stopper.abort('late');
  };
  await assert.rejects(
    verify(list.items, { signal: stopper.signal, onProgress }),
    (reason) => reason === 'late',
  );
  assert.deepEqual(await verify(goodItems(200)), allTrue(200));
  assert.deepEqual(readAt, [list.read]);
});

test('an error in onProgress rejects that call alone', async (t) => {
  const { verify } = watchedPool(t, 1);
  const failing = verify(goodItems(2), { onProgress: () => assert.fail('mine') });
  const other = verify(goodItems(2));
  await assert.rejects(failing, /mine/);
  assert.deepEqual(await other, allTrue(2));
});

test('a worker that dies, busy or idle, is replaced, and the call is finished', async (t) => {
  const { verify, workers, parcels } = watchedPool(t, 1, (worker, { parcel }) => {
    if (!parcel || parcels.length > 1) return undefined;
    worker.terminate();
    return null;
  });
  assert.deepEqual(await verify([good, null]), [true, false]);
  assert.equal(workers.size, 2);
  const idle = [...workers][1];
  idle.ref();
  await idle.terminate();
  assert.deepEqual(await verify([null, good]), [false, true]);
  assert.equal(workers.size, 3);
});

test('a parcel that kills two workers rejects its call, and the pool goes on', async (t) => {
  const { verify, workers } = watchedPool(t, 1, (_, request) =>
    request.parcel?.counts[0] === 0 ? { ...request, task: 'none' } : undefined,
  );
  const [deadly, other] = [verify([null]), verify(goodItems(2))];
  await assert.rejects(deadly, { code: 'ERR_WORKER_DIED', message: /TypeError/ });
  assert.deepEqual(await other, allTrue(2));
  assert.equal(workers.size, 3);
});

test('a worker that stays silent is replaced', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const alive = setInterval(() => {}, 1000);
  t.after(() => clearInterval(alive));
  const { verify, workers, parcels } = watchedPool(t, 1, (_, { parcel }) => {
    if (!parcel || parcels.length > 1) return undefined;
    setImmediate(() => t.mock.timers.tick(31_000));
    return null;
  });
  assert.deepEqual(await verify([good]), [true]);
  assert.equal(workers.size, 2);
});

test('a worker runs no module but the pinned one', async (t) => {
  const { verify } = watchedPool(t, 1, (_, shipped) => {
    if (typeof shipped !== 'string') return undefined;
    return shipped.slice(0, 1000) + (shipped[1000] === '0' ? '1' : '0') + shipped.slice(1001);
  });
  await assert.rejects(verify([good]), { name: 'Error', code: 'ERR_HASH_MISMATCH' });
});

test('close rejects the calls that are under way and those that follow, and ends every worker', async (t) => {
  const { pool, verify, workers } = watchedPool(t, 2);
  let closing;
  const onProgress = () => {
    closing = pool.close();
  };
  const calls = [verify(goodItems(20_000), { onProgress }), verify(goodItems(20_000))];
  await Promise.all(calls.map((call) => assert.rejects(call, { code: 'ERR_POOL_CLOSED' })));
  await closing;
  assert.deepEqual(
    Array.from(workers, ({ threadId }) => threadId),
    [-1, -1],
  );
  await assert.rejects(verify([]), { code: 'ERR_POOL_CLOSED' });
});
