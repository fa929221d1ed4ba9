import { defineConfig } from '@playwright/test';
import { engineNames } from './engines.mjs';

export default defineConfig({
  outputDir: '../../../build/playwright',
  forbidOnly: true,
  reporter: [['list'], ['./reporter.mjs']],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  projects: engineNames.map((name) => ({
    name,
    grepInvert: name === 'chromium' ? [] : /@chromium-only/,
    // WebKitGTK's driver cannot load an extension.
    testIgnore: name === 'webkit' ? 'extension.spec.mjs' : [],
  })),
});
