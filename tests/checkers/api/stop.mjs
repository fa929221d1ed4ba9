// Stops a call at a chosen step. Import this before the library starts a module, so that its steps are counted.
import { createContext, Script } from 'node:vm';

const context = createContext();
const script = new Script('task()');

/** Runs `task` where the engine may stop it, and gives whether it did. */
export function isStopped(task, options) {
  context.task = task;
  try {
    script.runInContext(context, options);
    return false;
  } catch (error) {
    if (!/^ERR_SCRIPT_EXECUTION_(INTERRUPTED|TIMEOUT)$/.test(error.code)) throw error;
    return true;
  }
}

// A step is a call into a module, a bulk copy, or a growth of memory.
let steps = 0;
let lastStep = Number.POSITIVE_INFINITY;
let stop;

function step(result) {
  if (++steps >= lastStep) stop();
  return result;
}

const counted = (real) => new Proxy(real, { apply: (...call) => step(Reflect.apply(...call)) });
Uint8Array.prototype.set = counted(Uint8Array.prototype.set);
WebAssembly.Memory.prototype.grow = counted(WebAssembly.Memory.prototype.grow);
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const count = ([name, value]) => [name, typeof value === 'function' ? counted(value) : value];
    return { exports: Object.fromEntries(Object.entries(new Instance(...args).exports).map(count)) };
  },
});

/** Runs `task`, and after `count` steps presses Ctrl-C on this process. Gives false if it ended sooner. */
export function stopAfter(count, task) {
  lastStep = steps + count;
  stop = () => {
    process.kill(process.pid, 'SIGINT');
    for (;;);
  };
  const wasStopped = isStopped(task, { breakOnSigint: true });
  lastStep = Number.POSITIVE_INFINITY;
  return wasStopped;
}

/** A real stop costs a thread, which is too slow for every pair of functions. Here the step throws, as does all wiping. */
export function breakAfter(count, task) {
  lastStep = steps + count;
  const broken = new Error('stopped');
  stop = () => {
    Uint8Array.prototype.fill = stop;
    throw broken;
  };
  task();
  const wasBroken = steps >= lastStep;
  lastStep = Number.POSITIVE_INFINITY;
  delete Uint8Array.prototype.fill;
  return wasBroken;
}

export function stepsOf(task) {
  const before = steps;
  task();
  return steps - before;
}
