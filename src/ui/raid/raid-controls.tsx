import { For, type JSX, Show } from 'solid-js';
import type { RaidCommand } from '../../ecs/raid/commands.ts';
import { type Force, TICKS_A_SECOND, troopsOf } from '../../ecs/raid/figures.ts';
import { SPELLS } from '../../ecs/raid/kinds.ts';
import type { RaidMonster } from '../../ecs/raid/setup.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { Icon } from '../controls/icon.tsx';
import { axeIcon, birdIcon, crosshairIcon, swordIcon } from '../controls/icons.ts';
import { capitalised } from '../controls/words.ts';
import { spriteOf } from '../monsters/looks.tsx';
import type { RaidSession } from './raid-session.ts';
import { Pad, Stick } from './touch-controls.tsx';

interface RaidControlsProps {
  session: RaidSession;
  troop: Force;
  onTroop: (troop: Force) => void;
  send: (command: RaidCommand) => void;
}

/** The stick and every button of a raid. The layout puts each group under a thumb. */
export function RaidControls(props: RaidControlsProps): JSX.Element {
  const { view, heldInput, setPaused } = props.session;
  const isKing = view().units[0].kind === 'king';
  const nextMonster = (): RaidMonster | undefined => view().monsters.at(-Math.max(1, view().reserves.monster));
  const blow = (kind: 'attack' | 'special', label: string, svg: string, key: string): JSX.Element => {
    const rest = (): number => (kind === 'special' ? Math.ceil(view().orders.cooldown / TICKS_A_SECOND) : 0);
    const strike = (): void => {
      setPaused(false);
      heldInput.hold(`${kind} pad`, kind);
    };
    return (
      <Pad
        label={label}
        class={kind === 'attack' ? 'danger' : 'main'}
        isDisabled={view().units[0].health === 0 || rest() > 0}
        onDown={strike}
        onUp={() => heldInput.release(`${kind} pad`)}
      >
        <Icon svg={svg} />
        <span>{rest() || label}</span>
        <kbd>{key}</kbd>
      </Pad>
    );
  };
  return (
    <>
      <fieldset class="troops" data-repeats aria-label="Troops">
        <For each={troopsOf(view().figures)}>
          {(troop, index) => (
            <Pad
              label={`${capitalised(troop)}s, ${view().reserves[troop]} left`}
              isDisabled={view().reserves[troop] === 0}
              isPressed={props.troop === troop}
              onDown={() => props.onTroop(troop)}
            >
              <img src={raidSprite(troop)} alt="" />
              <span class="count">{view().reserves[troop]}</span>
              <kbd>
                {3 * index() + 1}–{3 * index() + 3}
              </kbd>
            </Pad>
          )}
        </For>
        <Show when={nextMonster()}>
          {(monster) => (
            <Pad
              label={`Crew, ${view().reserves.monster} left. ${monster().name}, ${monster().type}`}
              isDisabled={view().reserves.monster === 0}
              isPressed={props.troop === 'monster'}
              onDown={() => props.onTroop('monster')}
            >
              <img src={spriteOf({ id: monster().sprite })} alt="" />
              <span class="count">{view().reserves.monster}</span>
              <kbd>Z–C</kbd>
            </Pad>
          )}
        </Show>
      </fieldset>
      <fieldset class="gates" data-repeats aria-label="Gates">
        <For each={['top', 'right', 'bottom']}>
          {(side, index) => (
            <Pad
              label={`Gate ${index() + 1}, at the ${side}`}
              isDisabled={view().reserves[props.troop] === 0}
              onDown={() => props.send({ kind: 'deploy', troop: props.troop, gate: index() + 1 })}
            >
              <img src={raidSprite('gate')} alt="" />
              <span class="count">{index() + 1}</span>
            </Pad>
          )}
        </For>
      </fieldset>
      <fieldset class="spells" data-repeats aria-label="Spells">
        <For each={SPELLS}>
          {(spell) => (
            <Pad
              label={capitalised(spell)}
              isDisabled={view().reserves[spell] === 0}
              onDown={() => props.send({ kind: 'spell', spell })}
            >
              <img src={raidSprite(spell)} alt="" />
              <span class="caption">{capitalised(spell)}</span>
              <kbd>{spell[0].toUpperCase()}</kbd>
            </Pad>
          )}
        </For>
      </fieldset>
      <Stick heldInput={heldInput} onSteer={() => setPaused(false)} />
      <fieldset class="blows" data-repeats aria-label="Blows">
        <Show when={isKing || view().figures.eagleArrow}>
          {blow('special', isKing ? 'Axe' : 'Eagle', isKing ? axeIcon : birdIcon, 'L')}
        </Show>
        {blow('attack', 'Attack', isKing ? swordIcon : crosshairIcon, 'Space')}
      </fieldset>
    </>
  );
}
