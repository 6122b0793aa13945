// Installs what a fresh clone lacks: the packages and, with --browser and --engines, browsers for the tests.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findBrowser, findProgram } from './find-browser.js';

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

// Ubuntu's browser packages are only stubs for snaps.
const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
const APT_INSTALL = 'apt-get update -qq && apt-get install -y -qq';

if (process.argv.includes('--browser') && !findBrowser()) {
  run(canUseApt ? `${APT_INSTALL} chromium` : 'npx playwright install chromium');
}

const engines = [['firefox-esr', 'firefox'], ['WebKitWebDriver'], ['xvfb-run']];
if (process.argv.includes('--engines') && !engines.every(findProgram)) {
  const packages = 'firefox-esr webkit2gtk-driver xvfb xauth';
  if (canUseApt) run(`${APT_INSTALL} ${packages}`);
  else console.warn(`The Firefox and WebKit tests will fail until these are installed: ${packages}`);
}
