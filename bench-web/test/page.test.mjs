// Uses the page in each engine. No timing is asserted.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { wasmSha256 } from 'glasscurve';
import { engineNames, launch, whyMissing } from '../../tests/platforms/browsers/engines.mjs';
import { browserLibraries } from '../node/bundle.mjs';
import { pressStart, runPage, runRace, settle } from '../node/drive-page.mjs';
import { buildSite, serveSite } from '../node/site.mjs';

const siteFolder = await buildSite();

/** Serves the site until the test ends, with `files` ({ path: content }) in place of its own. */
async function originWith(t, files = {}) {
  const routes = Object.entries(files).map(([path, content]) => [
    path,
    (_, response) => response.end(content),
  ]);
  const server = await serveSite(siteFolder, { routes: Object.fromEntries(routes) });
  t.after(server.close);
  return server.origin;
}

const shownIn = (browser) =>
  browser.evaluate(() => ({
    hash: document.getElementById('hash').textContent,
    checks: [...document.querySelectorAll('.checks li')].map((item) => item.dataset.passed ?? 'unknown'),
    cards: document.querySelectorAll('.charts .card').length,
    charts: document.querySelectorAll('.charts table').length,
    canDownload: !document.getElementById('download').disabled,
  }));

/** Presses Download JSON, and catches the link that would be saved. */
const downloadFrom = (browser) =>
  browser.evaluate(() => {
    let link;
    HTMLAnchorElement.prototype.click = function () {
      link = this;
    };
    document.getElementById('download').click();
    return fetch(link.href).then((response) => response.text());
  });

/** The names in the rows whose bar's track does not span the row. */
const misplacedBars = (browser) =>
  browser.evaluate(() =>
    [...document.querySelectorAll('.charts th')]
      .filter((name) => {
        const track = Number.parseFloat(getComputedStyle(name, '::before').width);
        return !(Math.abs(track - name.parentElement.offsetWidth) < 2);
      })
      .map((name) => name.textContent),
  );

async function fullRun(t, browser) {
  const results = await runPage(browser, await originWith(t), 'smoke');
  assert.ok(results.vectors.total > 0 && results.vectors.passed === results.vectors.total);
  assert.deepEqual(
    Object.keys(results.rows[0].cells),
    browserLibraries.map(({ name }) => name),
  );
  const charts = results.rows.length + 1;
  assert.deepEqual(await shownIn(browser), {
    hash: wasmSha256,
    checks: Array(5).fill('true'),
    cards: charts,
    charts,
    canDownload: true,
  });
  assert.deepEqual(await misplacedBars(browser), []);
  assert.deepEqual(JSON.parse(await downloadFrom(browser)), results);
}

async function chosenRaces(t, browser) {
  const options = { effort: 'smoke', only: '^verify', skip: 'noble|libauth|tiny' };
  const rows = await runRace(browser, await originWith(t), options);
  assert.deepEqual(
    rows.map(({ name, cells }) => [name, ...Object.keys(cells)]),
    [['Verify', 'glasscurve', 'ox']],
  );
}

async function changedModule(t, browser) {
  const bytes = readFileSync(join(siteFolder, 'secp256k1.wasm'));
  bytes[100] ^= 0x80;
  await browser.goto(await originWith(t, { '/secp256k1.wasm': bytes }));
  assert.match((await settle(browser)).error, /did not send the published module/);
  assert.deepEqual((await shownIn(browser)).checks.slice(1, 3), ['false', 'false']);
}

async function failedVector(t, browser) {
  const vectors = JSON.stringify({ cases: [{ call: 'main.wasmSha256', returns: 'another' }] });
  await assert.rejects(
    runPage(browser, await originWith(t, { '/vectors.json': vectors }), 'smoke'),
    /vectors failed/,
  );
  assert.equal((await shownIn(browser)).checks.at(-1), 'false');
}

async function stopped(t, browser) {
  await browser.goto(await originWith(t));
  await settle(browser);
  await pressStart(browser);
  await pressStart(browser);
  assert.deepEqual(await settle(browser), { state: 'ready', error: '' });
  assert.equal((await shownIn(browser)).canDownload, false);
}

for (const name of engineNames) {
  test(`the page in ${name}`, { skip: whyMissing(name) }, async (t) => {
    const browser = await launch(name);
    t.after(browser.close);
    await t.test('passes its checks and draws every chart', (t) => fullRun(t, browser));
    // The rest is the page's own logic, which one engine shows as well as three.
    if (name !== engineNames.find((other) => !whyMissing(other))) return;
    await t.test('runs only the chosen races', (t) => chosenRaces(t, browser));
    await t.test('says so if the module was changed', (t) => changedModule(t, browser));
    await t.test('times nothing if a vector fails', (t) => failedVector(t, browser));
    await t.test('can be stopped', (t) => stopped(t, browser));
  });
}
