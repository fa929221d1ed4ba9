// Gives a module its one instance, which the first call starts.
import { type CommonExports, Instance } from './instance.js';
import { startModule } from './sources/embedded.js';
import type { ModuleFile } from './sources/file.js';

/** Runs `job` on a module, with up to three arguments, then wipes its traces. See Instance.run. */
export type Run<Exports extends CommonExports> = <Result, A, B, C>(
  job: (core: Instance<Exports>, a: A, b: B, c: C) => Result,
  a?: A,
  b?: B,
  c?: C,
) => Result;

export function runnerOf<Exports extends CommonExports>(file: ModuleFile): Run<Exports> {
  let instance: Instance<Exports> | undefined;
  return <Result, A, B, C>(
    job: (core: Instance<Exports>, a: A, b: B, c: C) => Result,
    a?: A,
    b?: B,
    c?: C,
  ) => {
    instance ??= new Instance<Exports>(startModule(file));
    return instance.run(job, a as A, b as B, c as C);
  };
}
