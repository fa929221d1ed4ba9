// Uses the page as a visitor does, in a browser from tests/platforms/browsers/engines.mjs.
// Results leave the browser as JSON text, since WebDriver would lose the order of an object's keys.

/** Waits until the page is neither loading nor running. Gives its state and its error message. */
const settle = (browser) =>
  browser.evaluate(async () => {
    while (['loading', 'running'].includes(document.body.dataset.state)) {
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    return { state: document.body.dataset.state, error: document.getElementById('error').textContent };
  });

const pressStart = (browser) => browser.evaluate(() => document.getElementById('start').click());

async function expectState(browser, expected) {
  const { state, error } = await settle(browser);
  if (state !== expected) throw new Error(`the page's state is "${state}": ${error}`);
}

/** Opens the page, presses Start, and gives what its JSON download would hold. */
export async function runPage(browser, origin, effort) {
  await browser.goto(`${origin}/?effort=${effort}`);
  await expectState(browser, 'ready');
  await pressStart(browser);
  await expectState(browser, 'done');
  return JSON.parse(await browser.evaluate(() => JSON.stringify(globalThis.results)));
}

/** Gives the rows of the page's races alone, with the options of `runSuite`. */
export async function runRace(browser, origin, options) {
  await browser.goto(origin);
  await expectState(browser, 'ready');
  const text = await browser.evaluate(async (request) => {
    const { runTask } = await import(`${location.origin}/page/tasks.mjs`);
    const rows = [];
    const onReport = ({ row }) => row && rows.push(row);
    await runTask('worker.mjs', { task: 'race', ...request }, { onReport });
    return JSON.stringify(rows);
  }, options);
  return JSON.parse(text);
}
