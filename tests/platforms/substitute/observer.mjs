// Preloaded by run.mjs. As the process ends, it saves what glasscurve did in its main thread.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { report } from '../../../dist/esm/entries/report.js';
import { calls } from './count-calls.mjs';

if (isMainThread) {
  process.on('exit', () => {
    // The copy comes first, since the report starts the modules.
    writeFileSync(process.env.OBSERVATIONS, JSON.stringify({ calls: { ...calls }, report: report() }));
  });
}
