import { For, type JSX, Show } from 'solid-js';
import type { Species } from '../../ecs/duel/roster.ts';
import { BOSSES, RELICS, ROSTER } from '../../series/voyage/content/content.ts';
import { evolvedForm } from '../../series/voyage/draw/offers.ts';
import { leaderOf } from '../../series/voyage/stop.ts';
import { MonsterCard } from '../duel/monster-card.tsx';
import { relicSprite, spriteOf } from '../monsters/looks.tsx';
import { BUILD_WORDS } from '../voyage/words.ts';
import { type Exhibit, Gallery } from './gallery.tsx';
import type { Mark } from './marks.ts';

function monsterExhibit(mark: Mark, species: Species, shown = [species]): Exhibit {
  const card = (): JSX.Element => <For each={shown}>{(each) => <MonsterCard species={each} />}</For>;
  return { mark, name: species.name, sprite: spriteOf(species), type: species.type, card };
}

const MONSTERS = ROSTER.monsters.map((species) => monsterExhibit(`monster:${species.id}`, species));

const EVOLVED = ROSTER.monsters.flatMap((species) => {
  const form = evolvedForm(species);
  return form ? monsterExhibit(`evolved:${species.id}`, form) : [];
});

const BOSS_EXHIBITS = BOSSES.map((boss): Exhibit => {
  const leader = leaderOf(boss);
  const parts = boss.foes.flatMap(({ species, isBoss }) => (isBoss ? species : []));
  return { ...monsterExhibit(`boss-met:${leader.id}`, leader, parts), beatenMark: `boss-beaten:${leader.id}` };
});

const RELIC_EXHIBITS = RELICS.map(
  ({ id, name, text, build }): Exhibit => ({
    mark: `relic:${id}`,
    name,
    sprite: relicSprite(id),
    card: () => (
      <div class="offer relic-card">
        <img src={relicSprite(id)} alt="" />
        <span>
          {name} <small>{text}</small>
          <Show when={build}>{(family) => <span class="badge">Family: {BUILD_WORDS[family()]}</span>}</Show>
        </span>
      </div>
    ),
  }),
);

export function Monsters(props: { marks: string[] }): JSX.Element {
  return (
    <>
      <Gallery title="Monsters" hint="Meet them in Duel, or on a voyage." exhibits={MONSTERS} marks={props.marks} />
      <Gallery
        title="Evolved"
        hint="On a voyage, a mate evolves at its third upgrade."
        exhibits={EVOLVED}
        marks={props.marks}
      />
      <Gallery title="Bosses" hint="One waits at the end of each sea." exhibits={BOSS_EXHIBITS} marks={props.marks} />
    </>
  );
}

export function Relics(props: { marks: string[] }): JSX.Element {
  return <Gallery title="Relics" hint="Take them aboard on a voyage." exhibits={RELIC_EXHIBITS} marks={props.marks} />;
}
