import type { SeaChartContents, Way } from '../../scenes/voyage/chart-scene.ts';
import { currentLeg, seaAt, type Voyage } from '../../series/voyage/state.ts';
import type { Stop } from '../../series/voyage/stop.ts';
import { stopSprite, vesselSprite, WATERS } from './sprites.ts';

/** The sea that the ship is in, with its part of the chart and of the route. Legs count from its first. */
export function seaInView(voyage: Voyage): ReturnType<typeof seaAt> & { chart: Stop[][]; route: number[] } {
  const sea = seaAt(voyage, currentLeg(voyage));
  const legs = [sea.firstLeg, sea.firstLeg + sea.legs];
  return { ...sea, chart: voyage.chart.slice(...legs), route: voyage.route.slice(...legs) };
}

/** By leg: the lanes that were sailed, or that still can be. */
export function lanesInPlay({ chart, route }: { chart: Stop[][]; route: number[] }): number[][] {
  const lanes: number[][] = [];
  for (const [leg, stops] of chart.entries()) {
    const onward = leg === 0 ? [...stops.keys()] : lanes[leg - 1].flatMap((lane) => chart[leg - 1][lane].leads);
    lanes.push(leg < route.length ? [route[leg]] : [...new Set(onward)]);
  }
  return lanes;
}

/** `entrance` is where the ship comes into the sea, and `elements` are the stops, by leg and lane. */
export function contentsOf(voyage: Voyage, entrance: Element, elements: Element[][]): SeaChartContents {
  const sea = seaInView(voyage);
  const { chart, route } = sea;
  const lanes = lanesInPlay(sea);
  const wayTo = (leg: number, lane: number, from: Element, isFromLane: boolean): Way => {
    const stage = leg < route.length ? 'sailed' : leg === route.length ? 'open' : 'later';
    return { from, to: elements[leg][lane], look: isFromLane && lanes[leg].includes(lane) ? stage : 'lost' };
  };
  const stops = chart.flatMap((each, leg) =>
    each.map((stop, lane) => ({ stop, leg, lane, isInPlay: lanes[leg].includes(lane) })),
  );
  return {
    seed: voyage.seed + sea.index,
    wave: WATERS[sea.land].wave,
    ship: vesselSprite(voyage),
    shipAt: elements[route.length - 1]?.[route[route.length - 1]] ?? entrance,
    places: stops.map(({ stop, leg, lane, isInPlay }) => ({
      element: elements[leg][lane],
      sprite: stopSprite(stop),
      isFaded: !isInPlay,
    })),
    ways: [
      ...chart[0].map((_, lane) => wayTo(0, lane, entrance, true)),
      ...stops
        .filter(({ leg }) => leg < chart.length - 1)
        .flatMap(({ stop, leg, lane, isInPlay }) =>
          stop.leads.map((lead) => wayTo(leg + 1, lead, elements[leg][lane], isInPlay)),
        ),
    ],
  };
}
