import { For, Index, type JSX, Show } from 'solid-js';
import { isHelpful } from '../../ecs/duel/statuses.ts';
import type { Trait } from '../../ecs/duel/trait.ts';
import type { MonsterView, SideView } from '../../ecs/duel/view.ts';
import { GUARDING } from '../../ecs/duel/world.ts';
import type { Seat } from '../../ecs/seat.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { handIcon, shieldIcon } from '../controls/icons.ts';
import { capitalised, counted } from '../controls/words.ts';
import { HealthBar, spriteOf, TypeBadge } from '../monsters/looks.tsx';
import { PatternSteps } from './intent.tsx';
import { MonsterCard } from './monster-card.tsx';
import { STATUS_ICONS, statusMeaning, statusName } from './status-looks.ts';
import { FoeTraits, RelicRow } from './traits.tsx';

function StatusBadges(props: { monster: MonsterView; isGuarding?: boolean }): JSX.Element {
  return (
    <span class="statuses">
      <Show when={props.isGuarding}>
        <span class="badge shield guarding">
          <Icon svg={handIcon} />
          <span class="status-name">Guarding</span>
        </span>
      </Show>
      <Show when={props.monster.shield > 0}>
        <span class="badge shield">
          <Icon svg={shieldIcon} />
          <span class="status-name">Shield </span>
          {props.monster.shield}
        </span>
      </Show>
      <For each={props.monster.statuses}>
        {({ status, strength, turns }) => (
          <span class="badge" classList={{ helpful: isHelpful(status, strength) }}>
            <Icon svg={STATUS_ICONS[status]} />
            <span class="status-name">{capitalised(status)} </span>
            {(status === 'attack' || status === 'defence') && (strength > 0 ? '▲' : '▼')}
            {turns}
            <span class="visually-hidden"> turns left</span>
          </span>
        )}
      </For>
    </span>
  );
}

interface TeamProps {
  seat: Seat;
  name: string;
  side: SideView;
}

interface TeamCardProps extends TeamProps {
  isToMove: boolean;
  isFoe: boolean;
  /** Its traits that have just acted. */
  acting: Trait[];
  onInspect: () => void;
}

/** A side's health and statuses, bench included. */
export function TeamCard(props: TeamCardProps): JSX.Element {
  const active = (): MonsterView => props.side.monsters[props.side.active ?? 0];
  const bench = (): MonsterView[] => props.side.monsters.filter((monster) => monster !== active());
  return (
    <section
      class="team-card"
      classList={{ 'to-move': props.isToMove }}
      data-seat={props.seat}
      aria-label={`${props.name}’s team`}
    >
      <p class="owner">
        <span class="owner-name">{props.name}</span>
        <RelicRow side={props.side} acting={props.acting} />
      </p>
      <div class="active">
        <h2>{active().species.name}</h2>
        <TypeBadge type={active().species.type} />
        <HealthBar health={active().health} max={active().species.health} />
        <StatusBadges monster={active()} isGuarding={props.side.guard === GUARDING} />
      </div>
      <Show when={props.isFoe}>
        <FoeTraits monster={active()} />
      </Show>
      <ul class="bench">
        <Index each={bench()}>
          {(monster) => (
            <li classList={{ out: monster().health === 0 }}>
              <img src={spriteOf(monster().species)} alt={monster().species.name} />
              <TypeBadge type={monster().species.type} />
              <Show when={monster().health > 0} fallback={<b class="health">Out</b>}>
                <HealthBar health={monster().health} max={monster().species.health} />
              </Show>
              <StatusBadges monster={monster()} />
            </li>
          )}
        </Index>
      </ul>
      <button
        type="button"
        class="inspect"
        aria-label={`Read about ${props.name}’s team`}
        onClick={() => props.onInspect()}
      />
    </section>
  );
}

export function TeamDialog(props: TeamProps & { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={`${props.name}’s team`} class="team-dialog" onClose={props.onClose}>
      <div class="team-cards">
        <Index each={props.side.monsters}>
          {(monster) => (
            <MonsterCard species={monster().species} uses={monster().uses} spentTraits={monster().spentTraits}>
              <HealthBar health={monster().health} max={monster().species.health} />
              <Show when={monster().shield > 0}>
                <p>
                  <Icon svg={shieldIcon} /> <b>Shield</b>: blocks the next {monster().shield} damage from blows
                </p>
              </Show>
              <For each={monster().statuses}>
                {({ status, strength, turns }) => (
                  <p>
                    <Icon svg={STATUS_ICONS[status]} /> <b>{capitalised(statusName(status, strength))}</b>:{' '}
                    {[`${counted(turns, 'turn')} left`, statusMeaning(status, strength)].filter(Boolean).join(', ')}
                  </p>
                )}
              </For>
              <Show when={monster().pattern}>
                {(pattern) => <PatternSteps species={monster().species} pattern={pattern()} />}
              </Show>
            </MonsterCard>
          )}
        </Index>
      </div>
    </Dialog>
  );
}
