export interface StopPosition {
  leg: number;
  lane: number;
}

/**
 * The stop that is some legs along the chart and some lanes across it, or the last one that way. Stepping by legs and
 * lanes, not by distance on the screen, is what lets the arrows reach every stop.
 */
export function stepOnChart(chart: unknown[][], from: StopPosition, legs: number, lanes: number): StopPosition {
  const within = (index: number, { length }: unknown[]): number => Math.max(0, Math.min(length - 1, index));
  const leg = within(from.leg + legs, chart);
  const abreast = Math.floor(((from.lane + 0.5) / chart[from.leg].length) * chart[leg].length);
  return { leg, lane: within(abreast + lanes, chart[leg]) };
}
