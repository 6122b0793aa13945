import { createEffect, createSignal, Index, type JSX, on, Show } from 'solid-js';
import type { DuelCommand } from '../../ecs/duel/commands.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { Preview } from '../../ecs/duel/preview.ts';
import type { MonsterView, SideView } from '../../ecs/duel/view.ts';
import { Icon } from '../controls/icon.tsx';
import { arrowsLeftRightIcon, handIcon, starIcon } from '../controls/icons.ts';
import { isIdle } from '../keys/focus-moves.ts';
import { bindKeys } from '../keys/layers.ts';
import { HintButton } from '../match/hint-button.tsx';
import type { Session } from '../match/session.ts';
import { HealthBar, spriteOf, TypeBadge } from '../monsters/looks.tsx';
import { BackStep } from '../navigation/back.ts';
import { summariseAbility } from './ability-words.ts';
import { DUEL_KEYS, GUARDING_KEYS } from './duel-keys.ts';
import { MATCH_UP_WORDS, nameMove } from './narration.ts';
import { Outlook } from './outlook.tsx';

function Damage(props: { preview: Preview | null | undefined }): JSX.Element {
  return (
    <Show when={props.preview}>
      {(preview) => (
        <span class={`damage ${preview().matchUp}`}>
          <small aria-hidden="true">{{ strong: '▲', weak: '▼', neutral: '' }[preview().matchUp]}</small>
          {preview().damage}
          <span class="visually-hidden"> damage. {MATCH_UP_WORDS[preview().matchUp]}</span>
        </span>
      )}
    </Show>
  );
}

/** The viewer's choices: four abilities, Switch and perhaps Guard, or the team when a monster is to be sent in. */
export function Orders(props: { session: Session<Duel> }): JSX.Element {
  const { view, viewer, canAct, play } = props.session;
  const [isSwitching, setSwitching] = createSignal(false);
  const [hinted, setHinted] = createSignal<DuelCommand>();
  const side = (): SideView => view().sides[viewer()];
  const active = (): MonsterView => side().monsters[side().active ?? 0];
  const isReplacing = (): boolean => view().choices.some(({ kind }) => kind === 'replace');
  const showsTeam = (): boolean => isSwitching() || isReplacing();
  const canSwitch = (): boolean => canAct() && view().choices.some(({ kind }) => kind === 'switch');
  const isTrapped = (): boolean => active().statuses.some(({ status }) => status === 'trap');

  const choiceAt = (slot: number): DuelCommand | undefined =>
    view().choices.find((choice) =>
      choice.kind === 'ability'
        ? !showsTeam() && choice.ability === slot
        : showsTeam() && 'monster' in choice && choice.monster === slot,
    );
  const isOpen = (slot: number): boolean => canAct() && choiceAt(slot) !== undefined;
  const give = (choice: DuelCommand | undefined): void => {
    if (!choice || !canAct()) return;
    play(choice);
    setHinted();
    setSwitching(false);
  };
  const choose = (slot: number): void => give(choiceAt(slot));
  const guardChoice = (): DuelCommand | undefined => view().choices.find(({ kind }) => kind === 'guard');
  const canGuard = (): boolean => canAct() && guardChoice() !== undefined;
  const guard = (): void => give(guardChoice());
  const isHinted = (slot: number): boolean =>
    isOpen(slot) && JSON.stringify(choiceAt(slot)) === JSON.stringify(hinted());
  const showHint = (command: DuelCommand): string => {
    setHinted(command);
    setSwitching(command.kind === 'switch');
    return nameMove(view(), command);
  };
  const toggleSwitching = (): boolean => setSwitching(!isSwitching() && canSwitch());
  bindKeys(DUEL_KEYS, { choose, switch: toggleSwitching });
  if (view().rules.guardPercent) bindKeys(GUARDING_KEYS, { guard });
  bindKeys(DUEL_KEYS, { stayIn: toggleSwitching }, { when: isSwitching });

  let group!: HTMLFieldSetElement;
  // The focus moves to the first open order when the one that had it is replaced, or cannot be given.
  createEffect(
    on([showsTeam, canAct], () => {
      const focused = document.activeElement;
      if (!isIdle(focused) && !focused?.matches('.orders > [aria-disabled="true"], .guard[aria-disabled="true"]'))
        return;
      group.querySelector<HTMLElement>('[aria-disabled="false"]')?.focus({ preventScroll: true });
    }),
  );

  return (
    <fieldset ref={group} class="orders" classList={{ team: showsTeam() }} aria-label="Your move">
      <Show
        when={showsTeam()}
        fallback={
          <Index each={active().species.abilities}>
            {(ability, slot) => (
              <button
                type="button"
                class="button ability"
                classList={{ hinted: isHinted(slot) }}
                data-type={active().species.type}
                aria-disabled={!isOpen(slot)}
                onClick={() => choose(slot)}
              >
                <span class="name">
                  <kbd>{slot + 1}</kbd>
                  <Show when={ability().signature}>
                    <Icon svg={starIcon} />
                  </Show>
                  {ability().name}
                </span>
                <Damage preview={side().previews[slot]} />
                <span class="effect">{summariseAbility(ability())}</span>
                <span class="uses">
                  <Outlook view={view()} command={choiceAt(slot)} />
                  {active().uses[slot] === null ? '∞' : `${active().uses[slot]} left`}
                </span>
              </button>
            )}
          </Index>
        }
      >
        <Index each={side().monsters}>
          {(monster, slot) => (
            <button
              type="button"
              class="button send-in"
              classList={{ hinted: isHinted(slot) }}
              data-type={monster().species.type}
              aria-disabled={!isOpen(slot)}
              onClick={() => choose(slot)}
            >
              <kbd>{slot + 1}</kbd>
              <img src={spriteOf(monster().species)} alt="" />
              <span class="name">{monster().species.name}</span>
              <TypeBadge type={monster().species.type} />
              <HealthBar health={monster().health} max={monster().species.health} />
              <Damage preview={isReplacing() ? null : monster().entry} />
              <Outlook view={view()} command={choiceAt(slot)} />
            </button>
          )}
        </Index>
      </Show>
      <Show when={isSwitching()}>
        <BackStep onBack={() => setSwitching(false)} />
      </Show>
      <div class="other-orders">
        <Show when={!isReplacing()} fallback={<p class="switch">Send in a monster. It costs no turn.</p>}>
          <button type="button" class="button switch" aria-disabled={!canSwitch()} onClick={toggleSwitching}>
            <kbd translate="no">S</kbd>
            <Icon svg={arrowsLeftRightIcon} />
            {isSwitching() ? 'Stay in' : isTrapped() ? 'Trapped' : 'Switch'}
          </button>
          <Show when={view().rules.guardPercent}>
            <button
              type="button"
              class="button guard"
              classList={{ hinted: canGuard() && hinted()?.kind === 'guard' }}
              aria-disabled={!canGuard()}
              onClick={guard}
            >
              <kbd translate="no">G</kbd>
              <Icon svg={handIcon} />
              Guard
              <Outlook view={view()} command={guardChoice()} />
            </button>
          </Show>
        </Show>
        <HintButton session={props.session} onHint={showHint} />
      </div>
    </fieldset>
  );
}
