// Stops with one message on a Node that the build tools do not support. It runs before any package is installed, and
// keeps to syntax that an old Node can read.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

// Each part of the range is either ^X.Y.0 or >=X.Y.0.
const parts = engines.node.split(' || ').map((part) => {
  const [firstMajor, firstMinor] = part.match(/\d+/g).map(Number);
  const isOpen = part.startsWith('>=');
  return {
    isMet: major === firstMajor ? minor >= firstMinor : isOpen && major > firstMajor,
    words: isOpen
      ? `${part.slice(2).replace(/(\.0)+$/, '')} or later`
      : `${firstMajor} (from ${firstMajor}.${firstMinor})`,
  };
});

if (!parts.some(({ isMet }) => isMet)) {
  const wanted = parts.map(({ words }) => words).join(', or ');
  console.error(
    `Building Skirmish Isles needs Node ${wanted}, and this is Node ${process.versions.node}. Install one from https://nodejs.org and try again.`,
  );
  process.exit(1);
}
