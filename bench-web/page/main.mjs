// The page's course: check the module on load; on Start, run the vectors, the races and the start-up timing.
import { efforts } from '../lib/race.mjs';
import { timeStartup } from '../lib/startup.mjs';
import {
  allowVectors,
  chosenGroups,
  clearChecks,
  currentState,
  setState,
  setUpControls,
  showCheck,
  showStall,
} from './controls.mjs';
import { byId, say } from './dom.mjs';
import { setUpFileCheck } from './file-check.mjs';
import { showCharts, showResults } from './results.mjs';
import { runTask } from './tasks.mjs';
import { passCount, versionList, warningsOf } from './words.mjs';

const effort = new URLSearchParams(location.search).get('effort') ?? 'normal';

/** The checks of the module and the facts of site.json, once the page has loaded. */
let site;
/** Ends the job in hand. */
let stopper;

// The module is only ever loaded in Workers that end. Otherwise the engine would keep its compiled code, and
// glasscurve would start faster here than it does on a first visit.
const inWorker = (script, request, onReport) =>
  runTask(script, request, { signal: stopper.signal, onReport, onStall: showStall });
const work = (request, onReport) => inWorker('worker.mjs', { effort, ...request }, onReport);

async function load() {
  setState('loading', 'Checking the module…');
  clearChecks();
  if (!Object.hasOwn(efforts, effort))
    throw new Error(`In this page's address, "effort" must be one of: ${Object.keys(efforts).join(', ')}.`);
  const { wasmSha256, checks } = await work({ task: 'module' });
  say('hash', wasmSha256);
  for (const [name, check] of Object.entries(checks)) showCheck(name, check);
  const problem = Object.values(checks).find((check) => check.problem)?.problem;
  if (problem) throw new Error(problem);

  site = { wasmSha256, checks, ...(await work({ task: 'site' })) };
  say('versions', versionList(site.versions));
  showCharts({ ...site, effort, rows: [] });
  const [warning] = warningsOf({ effort, rows: [] });
  setState('ready', warning ?? 'The first group takes about half a minute.');
}

/** Runs the vectors of the groups' modules, and gives their sums. */
async function checkVectors(groups) {
  setState('running', 'Running the test vectors…');
  showCheck('vectors', { detail: 'Running…' });
  byId('progress').value = 0;
  const modules = [...new Set(groups.map(({ module }) => module))];
  const vectors = { total: 0, passed: 0, failures: [] };
  try {
    for (const module of modules) {
      const { total, passed, failures } = await work({ task: 'vectors', module });
      vectors.total += total;
      vectors.passed += passed;
      vectors.failures.push(...failures);
    }
  } catch (error) {
    showCheck('vectors', { detail: 'Not checked: the last run ended before they had run' });
    throw error;
  }
  const passed = vectors.passed === vectors.total;
  const [failure] = vectors.failures;
  const count = `${passCount(vectors)} cases, for ${modules.map((name) => `${name}.wasm`).join(', ')}`;
  showCheck('vectors', {
    passed,
    detail: failure ? `${count}; the first to fail is ${failure.call}` : count,
  });
  if (!passed) throw new Error('Some test vectors failed, so nothing was timed.');
  return vectors;
}

async function runVectorsAlone(groups) {
  byId('check-vectors').scrollIntoView({ block: 'nearest' });
  setState('ready', `${passCount(await checkVectors(groups))} vectors passed.`);
}

/** Gives the rows of the groups. `onStep` gets what is being timed, and the share of the run that is done. */
async function timeGroups(groups, onStep, onRows) {
  const rows = [];
  for (const [index, { id }] of groups.entries()) {
    await work({ task: 'race', group: id }, ({ starting, share, row }) => {
      if (starting) return onStep(starting, (index + share) / groups.length);
      rows.push(row);
      onRows(rows);
    });
  }
  if (groups.some(({ id }) => id === 'secp256k1')) {
    onStep('start-up', 0.95);
    const inNewWorker = (library, input) => inWorker('startup-worker.mjs', { library, input });
    rows.push(...(await timeStartup(inNewWorker, efforts[effort])));
  }
  return rows;
}

async function runAll(groups) {
  const vectors = await checkVectors(groups);
  const passed = `${passCount(vectors)} vectors passed.`;
  // The last finished run is a global, for the script that drives this page headless. It stays on the page until
  // the next one has finished too, so that no two runs' figures are ever mixed.
  const isFirst = !globalThis.results;
  const onStep = (name, share) => {
    setState('running', `${passed} Timing: ${name}…`);
    byId('progress').value = share;
  };
  const onRows = (rows) => {
    if (!isFirst) return;
    showCharts({ ...site, effort, rows });
    if (rows.length === 1) byId('check-vectors').scrollIntoView();
  };
  const rows = await timeGroups(groups, onStep, onRows);

  globalThis.results = {
    date: new Date().toISOString(),
    userAgent: navigator.userAgent,
    crossOriginIsolated,
    effort,
    warnings: warningsOf({ effort, rows }),
    ...site,
    vectors,
    rows,
  };
  showResults(globalThis.results);
  byId('progress').value = 1;
  setState('done', `Done. ${passed} Every timed answer was right.`);
  // Space then scrolls through the results, and does not start another run.
  if (document.activeElement === byId('start')) byId('speed').focus({ preventScroll: true });
}

/** Ends the job in hand, if there is one, and does `job`. */
async function begin(job) {
  stopper?.abort();
  stopper = new AbortController();
  const { signal } = stopper;
  allowVectors(false);
  try {
    await job();
  } catch (error) {
    if (signal !== stopper.signal) return;
    const kept = globalThis.results ? ' The figures below are from the run before.' : '';
    if (signal.aborted) setState('ready', `Stopped.${kept}`);
    else setState('failed', site ? `The run failed.${kept}` : 'The page cannot run.', error.message);
  }
  allowVectors(Boolean(site));
}

function beginWithGroups(job) {
  const groups = chosenGroups();
  if (groups.length > 0) begin(() => job(groups));
  else setState('ready', '', 'Choose at least one group, at the top of the page.');
}

byId('start').onclick = () => {
  if (!site) begin(load);
  else if (currentState() === 'running') stopper.abort();
  else beginWithGroups(runAll);
};
byId('vectors').onclick = () => {
  if (site && currentState() !== 'running') beginWithGroups(runVectorsAlone);
};
setUpControls();
setUpFileCheck();
begin(load);
