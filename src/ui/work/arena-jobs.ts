import { attacks, forecast } from '../../ecs/arena/fight.ts';
import { attackLine, closingLine, openingLine } from '../../ecs/arena/log.ts';
import { RULE_SETS, readSetup } from '../../ecs/arena/setup.ts';
import { createArenaWorld } from '../../ecs/arena/world.ts';
import { accept, type Result } from '../../ecs/result.ts';
import { putAttack, roomFor, type Transcript } from '../arena/transcript.ts';
import type { JobContext } from './job-context.ts';

const LINES_A_PART = 20_000;
/** The share of a fight's time that goes on comparing the rule sets. The rest goes on the log. */
const COMPARING = 0.4;

export function fightBattle(battle: unknown, context: JobContext): Result<Transcript> {
  const checked = readSetup(battle);
  if (!checked.ok) return checked;
  const setup = checked.value;
  const world = createArenaWorld(setup);
  const compared = RULE_SETS.map((rules, index) => {
    context.report((COMPARING * (index + 1)) / RULE_SETS.length);
    // A forecast puts the state back, so one world serves all three.
    return [rules, forecast({ ...world, setup: { ...setup, rules } })];
  });
  const endings: Transcript['endings'] = Object.fromEntries(compared);
  const ending = endings[setup.rules];
  if (!ending.ok) return ending;

  const packed = roomFor(ending.value.attacks);
  const parts: Blob[] = [];
  let text = `${openingLine(setup.teams)}\n`;
  let count = 0;
  for (const attack of attacks(world)) {
    putAttack(packed, count++, attack);
    text += `${attackLine(setup.teams, attack)}\n`;
    if (count % LINES_A_PART > 0) continue;
    parts.push(new Blob([text]));
    text = '';
    context.report(COMPARING + ((1 - COMPARING) * count) / ending.value.attacks);
  }
  const log = new Blob([...parts, text, closingLine(setup.teams, ending.value.winner), '\n'], { type: 'text/plain' });
  context.transfer(packed.buffer);
  return accept({ ending: ending.value, endings, attacks: packed, log });
}

/** One monster a line: easy to edit, and a third the size of fully indented JSON, which could pass the file limit. */
export function saveBattle(battle: unknown): Result<Blob> {
  const checked = readSetup(battle);
  if (!checked.ok) return checked;
  const { rules, chart, teams } = checked.value;
  const sides = teams.map(
    ({ name, monsters }) =>
      `{ "name": ${JSON.stringify(name)}, "monsters": [\n${monsters.map((each) => `  ${JSON.stringify(each)}`).join(',\n')}\n] }`,
  );
  const json = `{\n"rules": "${rules}",\n"chart": ${JSON.stringify(chart)},\n"teams": [\n${sides.join(',\n')}\n] }\n`;
  return accept(new Blob([json], { type: 'application/json' }));
}
