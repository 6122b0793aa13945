import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;

function runAs(version, ...args) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, ...args], { encoding: 'utf8' });
  return { status, stderr };
}

const passed = { status: 0, stderr: '' };
const refused = (version) => ({
  status: 1,
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*needs Node 20[^\\n]*this is Node ${version}[^\\n]*\\n$`)),
});

test('the stated range is just the versions that every dependency supports', () => {
  const needs = Object.entries(packages).flatMap(([path, { engines }]) => (path && engines?.node) || []);
  const distinct = [...new Set(needs)].map((need) => new semver.Range(need));
  for (let major = 16; major <= 30; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = semver.parse(`${major}.${minor}.0`);
      expect(semver.satisfies(version, range), version.raw).toBe(
        distinct.every((need) => semver.satisfies(version, need)),
      );
    }
  }
});

test.each(['20.9.0', '20.19.0', '22.11.0', '23.11.0', '26.1.0'])(
  'a checkout on Node %s is held to the stated range',
  (version) => {
    expect(runAs(version, 'scripts/check-node.js')).toEqual(
      semver.satisfies(version, range) ? passed : refused(version),
    );
  },
);

test('the built command needs only the oldest of that range, or anything later', () => {
  const help = (version) => runAs(version, 'dist/node/cli.js', '--help');
  expect([semver.minVersion(range).version, '22.11.0'].map(help)).toEqual([passed, passed]);
  for (const version of ['20.9.0', '20.18.3']) expect(help(version)).toEqual(refused(version));
});
