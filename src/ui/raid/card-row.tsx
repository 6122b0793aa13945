import { createEffect, createMemo, createSignal, For, Index, type JSX, on, Show } from 'solid-js';
import { type Force, type Hero, type Spell, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import { hasSpecial } from '../../ecs/raid/hero-blows.ts';
import { SPELLS } from '../../ecs/raid/kinds.ts';
import type { RaidMonster } from '../../ecs/raid/setup.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { Icon } from '../controls/icon.tsx';
import { arrowsLeftRightIcon, axeIcon, birdIcon } from '../controls/icons.ts';
import { listen } from '../controls/listen.ts';
import { capitalised, listed } from '../controls/words.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { type Card, pagesOf, troopCards, troopsLeft } from './cards.ts';
import type { RaidSession } from './raid-session.ts';
import { BlowPad, Pad } from './touch-controls.tsx';
import { HERO_NAMES, troopName } from './words.ts';

/** The narrowest card, and the gap beside it, in pixels. */
const CARD = { width: 48, gap: 3 };
const TROOP_KEYS: Partial<Record<Force, string>> = { barbarian: '1–3', archer: '4–6', balloon: '7–9', monster: 'Z–C' };

interface CardRowProps {
  session: RaidSession;
  chosen: Card;
  /** The card that a prompt speaks of. */
  pointedAt?: string;
  onChoose: (card: Card) => void;
}

function nextMonster({ monsters, reserves }: RaidView): RaidMonster {
  return monsters[monsters.length - Math.max(1, reserves.monster)];
}

/** Troops, spells, the hero's special and the hero. Where the row is full, the hero stands above it. */
export function CardRow(props: CardRowProps): JSX.Element {
  const { view } = props.session;
  const hero = view().units[0].kind as Hero;
  const troops = troopCards(view());
  const special = hasSpecial(view().figures, hero) && (hero === 'king' ? 'Axe' : 'Eagle');
  const [width, setWidth] = createSignal(innerWidth);
  listen('resize', () => setWidth(innerWidth));
  const troopSlots = (): number =>
    Math.floor((width() - CARD.gap) / (CARD.width + CARD.gap)) - SPELLS.length - (special ? 1 : 0);
  const pages = createMemo(() => pagesOf(troops, troopSlots()));
  const [turns, setTurns] = createSignal(0);
  const page = (ahead = 0): Force[] => pages()[(turns() + ahead) % pages().length];
  const chosenPage = (): number => pages().findIndex((each) => each.some((troop) => troop === props.chosen));
  createEffect(on(chosenPage, (index) => index >= 0 && setTurns(index)));

  const pictureOf = (troop: Force): string =>
    troop === 'monster' ? spriteOf({ id: nextMonster(view()).sprite }) : raidSprite(troop);
  const labelOf = (troop: Force): string => {
    const label = `${capitalised(troopName(troop))}, ${view().reserves[troop]} left`;
    return troop === 'monster' ? `${label}. ${nextMonster(view()).name}, ${nextMonster(view()).type}` : label;
  };
  const classOf = (card: string): string => `${card}-card ${props.pointedAt === card ? 'pointed' : ''}`;
  const troopCard = (troop: Force): JSX.Element => (
    <Pad
      label={labelOf(troop)}
      class={classOf(troop)}
      isDisabled={view().reserves[troop] === 0}
      isPressed={props.chosen === troop}
      onDown={() => props.onChoose(troop)}
    >
      <img src={pictureOf(troop)} alt="" />
      <span class="count">{view().reserves[troop]}</span>
      <kbd>{TROOP_KEYS[troop] ?? 'T'}</kbd>
    </Pad>
  );
  const spellCard = (spell: Spell): JSX.Element => (
    <Pad
      label={capitalised(spell)}
      class={`spell ${classOf(spell)}`}
      isDisabled={view().reserves[spell] === 0}
      isPressed={view().figures.aimedSpells && props.chosen === spell}
      onDown={() => props.onChoose(spell)}
    >
      <img src={raidSprite(spell)} alt="" />
      <span class="caption">{capitalised(spell)}</span>
      <kbd>{spell[0].toUpperCase()}</kbd>
    </Pad>
  );
  const rest = (): number => Math.ceil(view().orders.cooldown / TICKS_A_SECOND);
  const slotsOnAPage = (): (Force | undefined)[] => pages()[0].map((_, slot) => page()[slot]);

  return (
    <fieldset class="cards" classList={{ full: troops.length >= troopSlots() }} data-repeats aria-label="Cards">
      <For each={slotsOnAPage()}>{(troop) => (troop ? troopCard(troop) : <span />)}</For>
      <Show when={pages().length > 1}>
        <Pad
          label={`More troops: ${listed(page(1).map(troopName))}`}
          class="more-card"
          isDisabled={troopsLeft(view()).length === 0}
          onDown={() => setTurns(turns() + 1)}
        >
          <Index each={page(1)}>
            {(troop) => <img src={pictureOf(troop())} classList={{ spent: view().reserves[troop()] === 0 }} alt="" />}
          </Index>
          <Icon svg={arrowsLeftRightIcon} />
        </Pad>
      </Show>
      <For each={SPELLS}>{spellCard}</For>
      <Show when={special}>
        {(name) => (
          <BlowPad
            session={props.session}
            blow="special"
            label={name()}
            class={classOf('special')}
            isResting={rest() > 0}
          >
            <Icon svg={hero === 'king' ? axeIcon : birdIcon} />
            <span class="caption">{rest() || name()}</span>
            <kbd>L</kbd>
          </BlowPad>
        )}
      </Show>
      <Pad
        label={HERO_NAMES[hero]}
        class={classOf('hero')}
        isDisabled={view().units[0].health === 0}
        isPressed={props.chosen === 'hero'}
        onDown={() => props.onChoose('hero')}
      >
        <img src={raidSprite(hero)} alt="" />
        <span class="caption">{capitalised(hero)}</span>
        <kbd>K</kbd>
      </Pad>
    </fieldset>
  );
}
