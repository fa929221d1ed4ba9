// Does the page's heavy work. Each Worker is given one task, posts what it finds, and is then ended.
import * as main from 'glasscurve';
import * as curve from 'glasscurve/curve';
import { runVectors } from '../../tests/checkers/vectors/run.mjs';
import { casesMatching, runSuite } from '../lib/run-suite.mjs';
import * as batch from '../suites/batch.mjs';
import * as single from '../suites/single.mjs';
import { checkModule } from './check-module.mjs';
import { fetchFile } from './fetch-file.mjs';
import { serveTask } from './tasks.mjs';

const batches = casesMatching(batch.cases, '^(Schnorr|Recoverable ECDSA), 1,000$');
const cases = [...single.cases, ...batches.map((item) => ({ ...item, name: `Batch: ${item.name}` }))];

const tasks = {
  module: checkModule,
  vectors: async () => runVectors({ main, curve }, await (await fetchFile('vectors.json')).json()),
  cases: () => cases.map(({ name }) => name),
  async race(options, report) {
    for await (const row of runSuite({ cases }, options)) report(row);
  },
};

serveTask((request, report) => tasks[request.task](request, report));
