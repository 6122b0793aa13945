#!/usr/bin/env node
// An old Node would fail while loading the commands, so they are imported only after its version is checked.
const OLDEST_NODE = '20.19';

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0) {
  import('./commands.ts');
} else {
  console.error(
    `Skirmish Isles needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}. Install one from https://nodejs.org and try again.`,
  );
  process.exitCode = 1;
}
