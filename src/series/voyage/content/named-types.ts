import { type TypeChart, typeSpeller, typesOf } from '../../../ecs/type-chart.ts';

/** The types that are named anywhere in a piece of content, as by a monster or a blow, and that the chart lacks. */
export function unknownTypesIn(content: unknown, chart: TypeChart): string[] {
  const spell = typeSpeller(typesOf(chart));
  return [...JSON.stringify(content).matchAll(/"type":"(.*?)"/g)]
    .map(([, type]) => type)
    .filter((type) => !spell(type));
}
