import { spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/find-browser.js';
import { expect } from '../browser/site.ts';
import { occupyPort } from '../package/command.ts';

// Playwright drives only its own builds of these, so the machine's are driven through their standard protocols.

export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram(['firefox-esr', 'firefox']),
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

export async function openWebKit() {
  const { port, release } = await occupyPort();
  await release();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env,
  });
  const call = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 30_000 });
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => call(`${session}/url`, { url }),
    run: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => call(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid)),
  };
}
