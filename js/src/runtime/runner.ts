// Gives a module its one instance, which the first call starts.
import type { RawExports } from './engine.js';
import { type CommonExports, Instance } from './instance.js';
import { startModule, startModuleAsync } from './sources/embedded.js';
import { type ModuleFile, started } from './sources/file.js';

/** Runs `job` on a module, with up to three arguments, then wipes its traces. See Instance.run. */
export type Run<Exports extends CommonExports> = <Result, A, B, C>(
  job: (core: Instance<Exports>, a: A, b: B, c: C) => Result,
  a?: A,
  b?: B,
  c?: C,
) => Result;

function exportsOf(file: ModuleFile): RawExports {
  const exports = started.get(file) ?? startModule(file);
  started.set(file, exports);
  return exports;
}

export function runnerOf<Exports extends CommonExports>(file: ModuleFile): Run<Exports> {
  let instance: Instance<Exports> | undefined;
  return <Result, A, B, C>(
    job: (core: Instance<Exports>, a: A, b: B, c: C) => Result,
    a?: A,
    b?: B,
    c?: C,
  ) => {
    instance ??= new Instance<Exports>(exportsOf(file));
    return instance.run(job, a as A, b as B, c as C);
  };
}

/** The work of an entry's `ready`: starts the module without blocking, unless it has started, then builds its tables. */
export async function makeReady<Exports extends CommonExports>(
  file: ModuleFile,
  run: Run<Exports>,
  buildTables: (core: Instance<Exports>) => void,
): Promise<void> {
  if (!started.has(file)) {
    const exports = await startModuleAsync(file);
    // A call may have started it meanwhile.
    if (!started.has(file)) started.set(file, exports);
  }
  run(buildTables);
}
