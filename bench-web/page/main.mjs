// The page's course: check the module on load; on Start, run the vectors, the race and the start-up timing.
import { efforts } from '../lib/race.mjs';
import { startupNames, timeStartup } from '../lib/startup.mjs';
import { fetchFile } from './fetch-file.mjs';
import { runTask } from './tasks.mjs';
import { addCard, byId, drawChart, saveJson, showCheck, verdictOf } from './view.mjs';

const DOWNLOAD = 'Download, gzipped';
const buttonLabels = { ready: 'Start', running: 'Stop', done: 'Run again', failed: 'Try again' };
const effort = new URLSearchParams(location.search).get('effort') ?? 'normal';

let stopper;

function setState(state, status, error = '') {
  document.body.dataset.state = state;
  byId('start').textContent = buttonLabels[state];
  byId('download').disabled = !globalThis.results;
  byId('status').textContent = status;
  byId('error').textContent = error;
}

// The module is only ever loaded in Workers that end. Otherwise the engine would keep its compiled code, and
// glasscurve would start faster here than it does on a first visit.
const work = (task, onReport) =>
  runTask('worker.mjs', { task, effort }, { signal: stopper?.signal, onReport });

function clearCharts({ sizes, cases }) {
  for (const id of ['verdict', 'speed-charts', 'cost-charts']) byId(id).replaceChildren();
  drawChart(addCard('cost-charts', DOWNLOAD), sizes, (size) => size);
  return {
    races: cases.map((name) => addCard('speed-charts', name)),
    startup: startupNames.map((name) => addCard('cost-charts', name)),
  };
}

async function checkVectors() {
  const vectors = await work('vectors');
  const passed = vectors.passed === vectors.total;
  const [failure] = vectors.failures;
  const count = `${vectors.passed.toLocaleString('en')} of ${vectors.total.toLocaleString('en')} cases`;
  showCheck('vectors', {
    passed,
    detail: failure ? `${count}; the first to fail is ${failure.call}` : count,
  });
  if (!passed) throw new Error('Some test vectors failed, so nothing was timed.');
  return vectors;
}

async function measure(site) {
  const { cases, sizes, ...facts } = site;
  const cards = clearCharts(site);
  const steps = ['Running the test vectors', ...cases.map((name) => `Timing: ${name}`), 'Timing start-up'];
  byId('progress').max = steps.length;
  const beginStep = (step) => {
    byId('progress').value = step;
    setState('running', `${step + 1} of ${steps.length}. ${steps[step]}…`);
  };

  beginStep(0);
  const vectors = await checkVectors();

  beginStep(1);
  byId('speed').scrollIntoView();
  const rows = [];
  await work('race', (row) => {
    drawChart(cards.races[rows.length], row.cells, (time) => 1 / time);
    beginStep(rows.push(row) + 1);
  });
  byId('verdict').textContent = verdictOf(rows);

  const inNewWorker = (library, input) => runTask('startup-worker.mjs', { library, input }, stopper);
  const startup = await timeStartup(inNewWorker, efforts[effort]);
  for (const [i, { cells }] of startup.entries()) drawChart(cards.startup[i], cells, (time) => time);
  byId('progress').value = steps.length;

  rows.push(...startup);
  const { userAgent } = navigator;
  return {
    date: new Date().toISOString(),
    userAgent,
    crossOriginIsolated,
    effort,
    ...facts,
    vectors,
    sizes,
    rows,
  };
}

async function start(site) {
  // The finished run is a global, for the script that drives this page headless.
  globalThis.results = undefined;
  stopper = new AbortController();
  try {
    globalThis.results = await measure(site);
    setState('done', 'Done. Every answer was right.');
  } catch (error) {
    if (stopper.signal.aborted) setState('ready', 'Stopped.');
    else setState('failed', 'The run failed.', error.message);
  }
}

async function load() {
  if (!Object.hasOwn(efforts, effort))
    throw new Error(`"effort" must be one of: ${Object.keys(efforts).join(', ')}`);
  const { wasmSha256, checks } = await work('module');
  byId('hash').textContent = wasmSha256;
  for (const [name, check] of Object.entries(checks)) showCheck(name, check);
  if (Object.values(checks).some(({ passed }) => passed === false)) {
    throw new Error('This server did not send the published module, so nothing was run.');
  }

  const site = {
    wasmSha256,
    checks,
    cases: await work('cases'),
    ...(await (await fetchFile('site.json')).json()),
  };
  const versions = Object.entries(site.versions).map((entry) => entry.join(' '));
  byId('versions').textContent = `Libraries: ${versions.join(', ')}.`;
  clearCharts(site);
  byId('start').onclick = () => (document.body.dataset.state === 'running' ? stopper.abort() : start(site));
  byId('download').onclick = () => saveJson('glasscurve-benchmark.json', globalThis.results);
  byId('start').disabled = false;
  setState('ready', 'A run takes about half a minute.');
}

load().catch((error) => setState('failed', 'The page cannot run.', error.message));
