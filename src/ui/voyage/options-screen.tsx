import { createSignal, For, type JSX, Show } from 'solid-js';
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { chartSprite } from '../../scenes/voyage/sprites.ts';
import type { Option } from '../../series/voyage/change.ts';
import { priceOf } from '../../series/voyage/options.ts';
import { type Step, stopOf, type Voyage } from '../../series/voyage/state.ts';
import { OptionCard, obstacleInWords } from './option-card.tsx';
import { createPick } from './pick.ts';
import { RecruitDialog, Recruits, recruitIn } from './recruiting.tsx';
import { eventSprite, stopSprite } from './sprites.ts';
import type { StepProps } from './step-props.ts';
import { News, StopPicture, VoyageLayout } from './voyage-layout.tsx';

type OptionStep = Extract<Step, { options: Option[] }>;

/** What the screen says around its options. */
interface Setting {
  title: string;
  sprite: string;
  words?: string;
  /** On the button that takes none, where there is one. */
  leave?: string;
}

function spoilsSetting({ relics, crew }: Voyage, { changes: [{ kind }] }: Option): Omit<Setting, 'sprite'> {
  if (kind === 'recruit') return { title: 'A recruit?', leave: 'Nobody' };
  if (kind === 'relic') {
    const words =
      relics.length === 0 ? 'A relic changes a rule for the whole voyage. Look for ones that work together.' : '';
    return { title: 'A relic', words, leave: 'None' };
  }
  const isFirst = crew.every(({ upgrades }) => upgrades.length === 0);
  return {
    title: 'An upgrade',
    words: isFirst ? 'Each is for one mate. At its third, a mate evolves.' : '',
    leave: 'None',
  };
}

function settingOf(voyage: Voyage, step: OptionStep): Setting {
  const stop = voyage.route.length > 0 ? stopOf(voyage) : undefined;
  const place = { title: stop?.name ?? 'In port', sprite: stop ? stopSprite(stop) : chartSprite('harbour') };
  switch (step.kind) {
    case 'event':
      return { title: step.event.name, sprite: eventSprite(step.event.id), words: step.event.text };
    case 'cove':
      return { ...place, words: 'There is one night ashore. The crew can rest, or one of them can train.' };
    case 'harbour':
      return { ...place, leave: 'Sail on' };
    case 'hero':
      return { ...place, title: 'Your hero', words: 'Your hero leads every Siege of this voyage.' };
    default:
      return {
        ...place,
        ...(step.options[0]?.changes[0] ? spoilsSetting(voyage, step.options[0]) : { leave: 'None' }),
      };
  }
}

function Options(props: StepProps & { step: OptionStep }): JSX.Element {
  const { voyage, act, step } = props;
  const { options } = step;
  const { title, sprite, words, leave } = settingOf(voyage, step);
  let button: HTMLButtonElement | undefined;
  // Nothing is selected at first, so that a tap that was meant for the last screen takes nothing.
  const [place, setPlace] = createPick(props, { count: options.length, first: undefined }, () => button);
  const [isHiring, setHiring] = createSignal(false);
  const picked = (): Option | undefined => options[place() ?? -1];
  const orders = (option = picked()): string => {
    if (!option) return 'Choose one';
    const deed = option.price ? `Buy for ${priceOf(voyage, option)}` : (option.label ?? 'Take it');
    return obstacleInWords(voyage, option) ?? (recruitIn(option) ? 'Meet the recruit' : deed);
  };
  const isOpen = (option = picked()): boolean => option !== undefined && !obstacleInWords(voyage, option);
  const take = (option = place()): void => {
    if (option === undefined || !isOpen()) return;
    if (recruitIn(options[option])) setHiring(true);
    else act({ kind: 'take', option });
  };
  return (
    <VoyageLayout {...props} title={title}>
      <section class="sheet offering" data-step={step.kind} aria-label={title}>
        <StopPicture voyage={voyage} sprite={sprite} />
        <div class="panel stack">
          <News voyage={voyage} />
          <Show when={words}>
            <p>{words}</p>
          </Show>
          <fieldset class="offers" aria-label="On offer">
            <For each={options}>
              {(option, index) => (
                <OptionCard
                  voyage={voyage}
                  option={option}
                  isPicked={place() === index()}
                  onPick={() => setPlace(index())}
                />
              )}
            </For>
          </fieldset>
        </div>
      </section>
      <fieldset class="row fill confirm" aria-label="Orders">
        <Show when={leave}>
          <button type="button" class="button" onClick={() => act({ kind: 'leave' })}>
            {leave}
          </button>
        </Show>
        <button type="button" ref={button} class="button main" aria-disabled={!isOpen()} onClick={() => take()}>
          {orders()}
        </button>
      </fieldset>
      <Show when={isHiring() && recruitIn(options[place() ?? 0])} keyed>
        {(mate) => <RecruitDialog {...props} option={place() ?? 0} mate={mate} onClose={() => setHiring(false)} />}
      </Show>
    </VoyageLayout>
  );
}

/** Every step that is a list of options: a reward, an event, a cove, a harbour, the hero and the first mate. */
export function OptionsScreen(props: StepProps): JSX.Element {
  const { crew, step } = props.voyage as Voyage & { step: OptionStep };
  const mates = step.options.flatMap((option) => (option.label || option.price ? [] : (recruitIn(option) ?? [])));
  const fillsAPlace = crew.length < TEAM_SIZE && mates.length > 0 && mates.length === step.options.length;
  return fillsAPlace ? <Recruits {...props} mates={mates} /> : <Options {...props} step={step} />;
}
