import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worldFromView } from '../../src/bots/duel/world-from-view.ts';
import { actionOf } from '../../src/ecs/duel/commands.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { act } from '../../src/ecs/duel/turn.ts';
import { follow } from '../../src/ui/duel/follow.ts';
import { duelsWithTraits } from '../contract/duels.ts';
import { expectTrueButton, expectTrueIntent, expectTrueThreat, forEachMove, isLost } from './duel-promises.ts';

const LUCKLESS = duelsWithTraits({ hasLuck: false });
const PATTERNED = duelsWithTraits({ hasLuck: false, hasPatterns: fc.constant(true) });

test('any mix of traits and patterns ends, and its events account for what the cards show', () => {
  const shownOf = ({ sides }) =>
    sides.map(({ monsters }) =>
      monsters.map(({ health, shield, statuses }) => [health, shield, statuses.map(({ status }) => status).sort()]),
    );
  forEachMove(duelsWithTraits(), ({ before, events, after }) =>
    expect(shownOf(events.reduce(follow, before))).toEqual(shownOf(after)),
  );
});

test('the number on a button is what the hit deals, with the traits that it sets off', () => {
  forEachMove(LUCKLESS, expectTrueButton);
});

test('a foe makes the move that it showed, or a plain hit where it has been replaced or hindered', () => {
  forEachMove(PATTERNED, expectTrueIntent);
});

test('the threat shown on a choice is what then lands', () => {
  forEachMove(PATTERNED, expectTrueThreat);
});

test('a bot’s world plays a turn as the match does', () => {
  forEachMove(LUCKLESS, (move) => {
    const { seat, before, command, after } = move;
    // A side that follows patterns has no choice, and so never searches.
    if (before.phase !== 'battle' || isLost(move) || (seat === 1 && before.intent)) return;
    const world = worldFromView(before);
    world.luck = (_world, _percent, isAim) => isAim;
    act(world, seat, actionOf(command));
    expect(duel.view(world, seat)).toEqual(after);
  });
});
