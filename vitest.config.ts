import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Some modules that word things also hold components. These tests import them, and render nothing.
  oxc: { jsx: { runtime: 'automatic', importSource: 'solid-js/h' } },
  test: {
    environment: 'node',
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
});
