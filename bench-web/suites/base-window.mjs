import { setBaseWindow } from 'glasscurve';
import { nobleStyleOperations } from '../lib/noble-style.mjs';
import { median } from '../lib/race.mjs';
import { makeSample, once, times } from '../lib/samples.mjs';
import { acceptedWindows } from '../lib/windows.mjs';
import { importNewCopy } from '../node/bundle.mjs';
import { linearMemory } from '../node/linear-memory.mjs';

export const title = 'The window of the base point';
export const method = `For each window of \`setBaseWindow\`: the module's whole linear memory after a verification, the
time of the first verification, which builds the table, and how many times faster later ones are than with the default
window. Signing has a table of its own, which this does not change.`;

const windows = acceptedWindows(setBaseWindow);
const samples = once((count) => times(count, makeSample));

// The window is one setting for a whole copy of the library, so a race between two windows needs two copies.
async function newVerifier() {
  const copy = await importNewCopy();
  return { ready: copy.ready, setWindow: copy.setBaseWindow, verify: nobleStyleOperations(copy).verify };
}
const usual = await newVerifier();
await usual.ready();

function timeFirstVerification({ setWindow, verify }, window, sample) {
  // Only a change of window makes the table be built again.
  setWindow(windows.find((other) => other !== window));
  verify(sample);
  setWindow(window);
  const start = performance.now();
  verify(sample);
  return 1000 * (performance.now() - start);
}

async function measure(window, { race, effort }) {
  const inputs = samples(effort.samples);
  const chosen = await newVerifier();
  chosen.setWindow(window);
  chosen.verify(inputs[0]);
  const memory = linearMemory();

  const contenders = { chosen: chosen.verify, usual: usual.verify };
  const gain = race({ inputs, contenders, check: (output) => output }).usual;
  const firsts = times(effort.fewestRounds, () => timeFirstVerification(chosen, window, inputs[0]));
  return {
    cells: {
      memory,
      'first verification': { value: median(firsts), unit: 'µs' },
      'later ones': { value: gain.ratio, unit: '×', spread: gain.spread },
    },
  };
}

export const cases = windows.map((window) => ({
  name: `Window ${window}`,
  measure: (tools) => measure(window, tools),
}));
