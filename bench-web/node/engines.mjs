// Measures a browser engine, by running the page or its Worker there.
import { launch, whyMissing } from '../../tests/platforms/browsers/engines.mjs';
import { once } from '../lib/samples.mjs';
import { runPage, runRace } from './drive-page.mjs';
import { buildSite, serveSite } from './site.mjs';

const titles = { chromium: 'Chromium', firefox: 'Firefox', webkit: 'WebKit' };
export const engineNames = Object.keys(titles);

const site = once(() => buildSite());

/** Gives a suite's result, whose rows come from `measure(browser, origin)`. */
async function inEngine(name, measure) {
  if (whyMissing(name)) throw new Error(whyMissing(name));
  const server = await serveSite(await site());
  let browser;
  try {
    browser = await launch(name);
    return {
      engine: titles[name],
      runtime: `${titles[name]} ${browser.version}`,
      title: `In ${titles[name]}`,
      method:
        'The same cases as in Node, run by the page in a Worker. Start-up is timed in a new Worker, from the first line of each bundle.',
      rows: await measure(browser, server.origin),
    };
  } finally {
    await Promise.all([browser?.close(), server.close()]);
  }
}

/** The whole page, as a visitor runs it. */
export const measureEngine = (name, effort) =>
  inEngine(name, async (browser, origin) => (await runPage(browser, origin, effort)).rows);

/** Only the races, with the options of `runSuite`. */
export const raceInEngine = (name, options) =>
  inEngine(name, (browser, origin) => runRace(browser, origin, options));
