import examples from '../../data/arena-examples.json' with { type: 'json' };
import { readBattle } from '../../ecs/arena/setup.ts';
import { orThrow } from '../../ecs/result.ts';
import type { ArenaDraft } from '../../storage/arena-draft.ts';

export const EXAMPLES: { title: string; lesson: string; battle: ArenaDraft }[] = examples.map((example) => ({
  ...example,
  battle: orThrow(readBattle(example.battle)),
}));
