import { useNavigate } from '@solidjs/router';
import { createSignal, For, type JSX, Show } from 'solid-js';
import challenges from '../../../data/hunts.json' with { type: 'json' };
import { straight } from '../../../ecs/fleet/shapes.ts';
import type { Contestant } from '../../../storage/matches.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { ShipIcon } from '../ship-icon.tsx';
import { startHunt } from './start-hunt.ts';

const CHALLENGES = Object.entries(challenges);

/** The lobby's way into a Hunt, through a choice of challenge. */
export function HuntButton(props: { hunter: Contestant }): JSX.Element {
  const navigate = useNavigate();
  const [isOpen, setOpen] = createSignal(false);
  const start = oneAtATime(async ([challenge, { name, options }]: (typeof CHALLENGES)[number]): Promise<void> => {
    // The enemy never has to act, so its level and seed decide nothing.
    const enemy: Contestant = { kind: 'computer', level: 'normal', seed: 0, name };
    navigate(await startHunt([props.hunter, enemy], options, { kind: 'hunt', challenge }), { replace: true });
  });
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Hunt
      </button>
      <Show when={isOpen()}>
        <Dialog title="Hunt" class="hunt-choice" onClose={() => setOpen(false)}>
          <p class="hint">A quick game for one, with no placing. Read the clues, and sink each ship before it fires.</p>
          <For each={CHALLENGES}>
            {(challenge, index) => {
              const [, { name, blurb, options }] = challenge;
              return (
                <button type="button" class="button offer" autofocus={index() === 0} onClick={() => start(challenge)}>
                  <ShipIcon shape={straight(options.secondShips[0])} />
                  <span>
                    {name}
                    <small>
                      {blurb}: {options.secondShips.length} ships on {options.size} × {options.size}
                      {'touching' in options && !options.touching && ', kept apart'}
                    </small>
                  </span>
                </button>
              );
            }}
          </For>
        </Dialog>
      </Show>
    </>
  );
}
