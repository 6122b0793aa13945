/** Collects garbage, so that one measurement does not pay for the last. */
function settle(): void {
  if (!globalThis.gc) throw new Error('Run the benchmarks with `npm run bench`, which exposes the garbage collector.');
  globalThis.gc();
  globalThis.gc();
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/** The mean, and its standard error. */
export function meanOf(values: number[]): { mean: number; error: number } {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, error: Math.sqrt(variance / values.length) };
}

/** The median milliseconds of each job. The jobs take turns, so that a busy machine slows them alike. */
export function timeEach(jobs: (() => unknown)[], rounds: number): number[] {
  const times = jobs.map((): number[] => []);
  for (const job of jobs) job();
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      settle();
      const start = performance.now();
      job();
      times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

/** The megabytes that are alive after a collection. */
export function memoryInUse(): number {
  settle();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** The megabytes that what `make` returns keeps alive. */
export function memoryHeldBy(make: () => unknown): number {
  const held: unknown[] = [];
  const before = memoryInUse();
  held.push(make());
  return (memoryInUse() - before) / held.length;
}

export function printRow(label: string, ...figures: string[]): void {
  console.log(`  ${label.padEnd(44)}${figures.map((figure) => figure.padStart(16)).join('')}`);
}

/** Prints how a figure stands against its target. A miss fails the run. */
export function judge(label: string, figure: number, target: { atMost?: number; atLeast?: number }, digits = 1): void {
  const { atMost = Number.POSITIVE_INFINITY, atLeast = Number.NEGATIVE_INFINITY } = target;
  const isMet = figure <= atMost && figure >= atLeast;
  const bounds = [target.atLeast !== undefined && `≥ ${atLeast}`, target.atMost !== undefined && `≤ ${atMost}`];
  printRow(label, figure.toFixed(digits), bounds.filter(Boolean).join(', '), isMet ? 'met' : 'MISSED');
  if (!isMet) process.exitCode = 1;
}
