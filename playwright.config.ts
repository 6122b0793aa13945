import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A busy machine can upset a test's timing. One that passes at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    viewport: { width: 390, height: 844 },
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-gpu',
        // Repainting only part of a tile shades its corners differently, and some tests compare pictures exactly.
        '--disable-partial-raster',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // Two profiles can then connect on a machine with no network.
        '--allow-loopback-in-peer-connection',
        // Not even a faulty build may reach the public relay.
        '--host-resolver-rules=MAP ntfy.sh ~NOTFOUND',
      ],
    },
  },
});
