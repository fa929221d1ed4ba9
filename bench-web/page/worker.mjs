// Does the page's heavy work. Each Worker is given one task, posts what it finds, and is then ended.
import { runVectors } from '../../tests/checkers/vectors/run.mjs';
import { runSuite } from '../lib/run-suite.mjs';
import { checkModule } from './check-module.mjs';
import { fetchJson, importScript } from './site-files.mjs';
import { serveTask } from './tasks.mjs';

const tasks = {
  site: () => fetchJson('site.json'),
  module: checkModule,

  async vectors({ module }) {
    const entries = await importScript(`vectors/${module}.mjs`);
    return runVectors(entries, await fetchJson(`vectors/${module}.json`));
  },

  /** Reports { starting, share } before each case of a group, and { row } after it. */
  async race({ group = 'secp256k1', ...options }, report) {
    const { cases, peers = [] } = await importScript(`groups/${group}.mjs`);
    for (const { file } of peers) await importScript(`${file}.mjs`);
    for (const [index, each] of cases.entries()) {
      report({ starting: each.name, share: index / cases.length });
      for await (const row of runSuite({ cases: [each] }, options))
        report({ row: { ...row, group, ...each.labels } });
    }
  },
};

serveTask((request, report) => tasks[request.task](request, report));
