import { readFileSync, writeFileSync } from 'node:fs';
import { surveyOf } from '../../../src/bots/raid/assault-plans.ts';
import { CONQUEST } from '../../../src/ecs/raid/conquest.ts';
import { TICKS_A_SECOND } from '../../../src/ecs/raid/figures.ts';
import type { Raid } from '../../../src/ecs/raid/raid.ts';
import { createRandom } from '../../../src/ecs/random.ts';
import type { MatchRecord } from '../../../src/ecs/record.ts';
import { resumeMatch, startMatch } from '../../../src/index.ts';
import { assaultFor, IDEAS } from './ideas.ts';
import { unsteadyBot } from './unsteady.ts';

const FILE = new URL('../../../tests/fixtures/conquest-raids.json', import.meta.url);
const ATTEMPTS = 20;
export const COMMANDS_A_SECOND = 4;

/** It has no setup, so it is always played on the village as it is today, with the King and the suggested army. */
type Recording = Pick<MatchRecord<Raid>, 'commands' | 'ticks' | 'outcome'>;

function recordRaid(conquest: number): Recording {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const match = startMatch('raid', { conquest }, 0);
    const survey = surveyOf(match.record().setup);
    const bot = unsteadyBot(survey, assaultFor(IDEAS[conquest - 1], survey), createRandom(attempt));
    while (!match.outcome()) {
      const command = bot(match.view(0));
      if (command) match.play(0, command);
      match.tick();
    }
    const { commands, ticks, outcome } = match.record();
    if (match.view(0).stars === 3) return { commands, ticks, outcome };
  }
  throw new Error(`The idea of ${CONQUEST[conquest - 1].name} earned three stars in none of ${ATTEMPTS} raids.`);
}

export function recordRaids(): void {
  const lines = CONQUEST.map((_, index) => JSON.stringify(recordRaid(index + 1)));
  writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
  console.log(`Recorded ${lines.length} raids.`);
}

/** A village's recording, as the record of a raid on it. */
export function recordedRaid(conquest: number): MatchRecord<Raid> {
  const recording: Recording = JSON.parse(readFileSync(FILE, 'utf8'))[conquest - 1];
  return { ...startMatch('raid', { conquest }, 0).record(), ...recording };
}

/** Plays a village's recording again. `pace` is the most commands in any one second. It throws if the outcome differs. */
export function replayRecording(conquest: number): { stars: number; seconds: number; pace: number } {
  const recording = recordedRaid(conquest);
  const { stars, ticks } = resumeMatch(recording).view(0);
  const times = recording.commands.map(({ tick }) => tick);
  const counts = times.map((first) => times.filter((tick) => tick >= first && tick < first + TICKS_A_SECOND).length);
  return { stars, seconds: ticks / TICKS_A_SECOND, pace: Math.max(...counts) };
}
