import { For, type JSX } from 'solid-js';
import { type Figures, figuresOf, type StructureKind, TICKS_A_SECOND, troopsOf } from '../../ecs/raid/figures.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { kindName } from '../../ecs/raid/village.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { capitalised } from '../controls/words.ts';
import type { KeyMap } from '../keys/key-map.ts';
import type { Guide } from '../match/guide.tsx';
import { whatItDoes } from './camp/troop-words.ts';
import { harmOf } from './piece-words.ts';
import { RAID_KEYS } from './raid-keys.ts';
import { aimName } from './words.ts';

type Part = [sprite: string, name: string, lesson: string];

function page(title: string, words: string, parts: Part[]): Guide['pages'][number] {
  const Body = (): JSX.Element => (
    <>
      <p>{words}</p>
      <ul class="sprite-list">
        <For each={parts}>
          {([sprite, name, lesson]) => (
            <li>
              <img src={raidSprite(sprite)} alt="" />
              <span>
                <b>{name}</b> {lesson}
              </span>
            </li>
          )}
        </For>
      </ul>
    </>
  );
  return { title, Body };
}

function heroPage({ axeRange, specialCooldown, eagleArrow }: Figures): Guide['pages'][number] {
  const rest = specialCooldown > 0 ? ` A special rests for ${specialCooldown / TICKS_A_SECOND} seconds.` : '';
  const eagle = eagleArrow ? ' Her Eagle Arrow falls on the dashed one.' : '';
  return page(
    'Send your hero',
    `With the hero’s card chosen, tap a building to attack it, or the ground to go there.${rest}`,
    [
      ['king', 'The King', `strikes from close by. His Axe hits all within ${axeRange} cells.`],
      ['queen', 'The Queen', `hits the yellow square ahead of her.${eagle}`],
    ],
  );
}

function spellPage({ aimedSpells, healPercent }: Figures): Guide['pages'][number] {
  if (!aimedSpells)
    return page('Cast spells', 'Each works once, as you press its card, on all who have landed.', [
      ['rage', 'Rage', 'doubles their damage and speed for the rest of the raid.'],
      ['heal', 'Heal', `adds ${healPercent - 100}% to the health that each has left.`],
    ]);
  const seconds = aimedSpells.ticks / TICKS_A_SECOND;
  return page('Cast spells', `Choose a spell, and tap where it falls. Each works once, for ${seconds} seconds.`, [
    ['rage', 'Rage', 'doubles the damage and speed of all who stand in it.'],
    ['heal', 'Heal', 'restores the health of all who stand in it.'],
  ]);
}

/** The pages that follow the first, for a table of figures and the kinds of structure to explain. */
function laterPages(figures: Figures, where: string, kinds: StructureKind[]): Guide['pages'] {
  const troops = troopsOf(figures).filter((troop) => figures.army[troop]);
  const defences = [...new Set(kinds)].flatMap((kind): Part[] => {
    const harm = harmOf(figures, kind);
    return harm ? [[kind, `${capitalised(kindName(kind))}:`, harm]] : [];
  });
  return [
    page(
      'Land your troops',
      `Choose a card, and tap ${where}. Hold to land one after another. They find their own way, and can land in a pause.`,
      troops.map((troop) => [troop, `${capitalised(troop)}:`, whatItDoes(troop).toLowerCase()]),
    ),
    heroPage(figures),
    spellPage(figures),
    page('Know the defences', 'Press and hold one to see its reach. A pause shows them all.', defences),
  ];
}

function classicGuide(figures: Figures): Guide {
  const words = 'Bring down every building before time runs out. The clock starts with your first order.';
  const first = page('Raze the village', words, [
    ['town-hall', 'Buildings', 'all count, and the defences among them.'],
    ['wall', 'Walls', 'only stand in the way, and need not fall.'],
  ]);
  return { pages: [first, ...laterPages(figures, 'a gate', ['cannon', 'tower'])], keys: RAID_KEYS };
}

export const RAID_GUIDE: Guide = classicGuide(figuresOf('classic'));

/** The how-to for one raid, with its own army, defences and figures. */
export function guideTo(view: RaidView, keys: KeyMap): Guide {
  const { rules, figures, structures } = view;
  if (rules === 'classic') return { ...classicGuide(figures), keys };
  const first = page(
    'Earn stars',
    'A Siege gives a star each for three feats. One star wins, and the flag then ends the raid.',
    [
      ['hut', 'Half the buildings.', 'Walls do not count.'],
      [view.aim ?? 'town-hall', `${capitalised(aimName(view))}.`, 'This is the village’s aim.'],
      ['rubble', 'Every building,', 'before time runs out.'],
    ],
  );
  // Traps are explained whether or not there are any, which is the village's secret.
  const kinds = [...structures.map(({ kind }) => kind), ...(figures.structures.trap ? (['trap'] as const) : [])];
  return { pages: [first, ...laterPages(figures, 'the shore', kinds)], keys };
}
