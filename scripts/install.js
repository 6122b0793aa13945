// Installs what a fresh clone lacks: the packages and, with --browser, a browser for the tests.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

/** @param {string} command */
function run(command) {
  execSync(command, { stdio: 'inherit' });
}

const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
const isStale = installed && installed.mtimeMs < statSync('package-lock.json').mtimeMs;
if (isStale || !existsSync('node_modules/vite')) {
  // The flags undo the settings that npm passes down when it packs this package or installs it from git.
  run('npm ci --ignore-scripts --include=dev --global=false --dry-run=false');
}

if (process.argv.includes('--browser') && !findBrowser()) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  run(canUseApt ? 'apt-get update -qq && apt-get install -y -qq chromium' : 'npx playwright install chromium');
}
