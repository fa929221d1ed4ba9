// Finds and launches Chromium, Firefox and WebKit, all behind one small interface:
//
//   version                   the browser's version
//   goto(url)                 opens a page and waits for its load event
//   evaluate(fn, argument?)   runs an arrow function in the page and awaits it; argument and result are JSON
//   screenshot(path)          writes a PNG
//   close()
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chromium, firefox, webkit } from '@playwright/test';
import { without } from '../../support/needs.mjs';
import { findProgram, stop } from './programs.mjs';
import { openSession } from './webdriver.mjs';

/** A name for loopback that Chromium and Firefox do not count as a secure origin. */
export const plainHost = 'plain.test';

// Playwright turns off updates, sync and background requests. Besides that, no other name is looked up.
export const chromiumArgs = [
  '--disable-quic',
  `--host-resolver-rules=MAP ${plainHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
];
export const firefoxPreferences = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.dns.localDomains': plainHost,
  'network.trr.mode': 5,
};

/** Playwright's own build of a browser, if `playwright install` has fetched it. */
const ownBuild = (type) => (existsSync(type.executablePath()) ? type.executablePath() : undefined);

export const paths = {
  chromium: findProgram('CHROMIUM', 'chromium', 'chromium-browser') ?? ownBuild(chromium),
  firefox: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
  geckodriver: findProgram('GECKODRIVER', 'geckodriver'),
  webkitDriver: findProgram('WEBKIT_DRIVER', 'WebKitWebDriver'),
  xvfb: findProgram('XVFB', 'Xvfb'),
};

const engines = {
  chromium: {
    found: paths.chromium,
    remedy: 'apt-get install chromium, or set CHROMIUM to its path',
    launch: () => launchWithPlaywright(chromium, { executablePath: paths.chromium, args: chromiumArgs }),
  },
  firefox: {
    found: paths.firefox ?? ownBuild(firefox),
    remedy: 'apt-get install firefox-esr, or set FIREFOX to its path',
    launch: () =>
      launchWithPlaywright(firefox, {
        ...(paths.firefox && { channel: 'moz-firefox', executablePath: paths.firefox }),
        firefoxUserPrefs: firefoxPreferences,
      }),
  },
  webkit: {
    found: (paths.xvfb && paths.webkitDriver) ?? ownBuild(webkit),
    remedy: 'apt-get install webkit2gtk-driver xvfb',
    launch: () => (paths.xvfb && paths.webkitDriver ? launchStockWebKit() : launchWithPlaywright(webkit)),
  },
};

export const engineNames = Object.keys(engines);

/** Says what to install if the engine `name` is not on this machine; false if it is. */
export const whyMissing = (name) =>
  without(
    engines[name].found,
    `${name}: ${engines[name].remedy}, or run "npx playwright install ${name}" in tests/`,
  );

/** Launches the engine `name`, headless, with one page. */
export const launch = (name) => engines[name].launch();

async function launchWithPlaywright(type, options) {
  const browser = await type.launch(options);
  return wrapPage(await browser.newPage(), browser);
}

/** Puts a Playwright page behind the interface above. */
export const wrapPage = (page, browser) => ({
  version: browser.version(),
  goto: (url) => page.goto(url),
  evaluate: (fn, argument) => page.evaluate(fn, argument),
  screenshot: (path) => page.screenshot({ path, fullPage: true }),
  close: () => browser.close(),
});

/** WebKitGTK has no headless mode, so it gets a virtual display of its own. */
async function launchStockWebKit() {
  const xvfb = spawn(paths.xvfb, ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [display] = await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const session = await openSession(paths.webkitDriver, {
      env: { DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11' },
    });
    return { ...session, close: () => session.close().finally(() => stop(xvfb)) };
  } catch (error) {
    await stop(xvfb);
    throw error;
  }
}
