import { For, type JSX } from 'solid-js';
import { RULE_SETS, type RuleSet } from '../../ecs/arena/setup.ts';
import { capitalised, counted } from '../controls/words.ts';
import type { FoughtBattle } from './battle-playback.ts';

interface ComparisonProps {
  fought: FoughtBattle;
  /** Whether the results may be told yet. */
  isTold: boolean;
  onChoose: (rules: RuleSet) => void;
}

/** Shows the same teams' result under each rule set. Pressing a result plays that battle. */
export function Comparison(props: ComparisonProps): JSX.Element {
  const verdict = (rules: RuleSet): [string, string] => {
    const ending = props.fought.transcript.endings[rules];
    if (!ending.ok) return ['Too long', 'over the limit'];
    if (!props.isTold) return ['Who wins?', 'told at the end'];
    const { winner, attacks, standing } = ending.value;
    if (winner === null) return ['Draw', counted(attacks, 'attack')];
    return [
      `${props.fought.draft.teams[winner].name} wins`,
      `${counted(attacks, 'attack')}, ${standing[winner].toLocaleString('en')} left`,
    ];
  };
  return (
    <fieldset class="comparison" aria-label="Under each rule set">
      <For each={RULE_SETS}>
        {(rules) => (
          <button
            type="button"
            class="button"
            classList={{ main: rules === props.fought.draft.rules }}
            aria-pressed={rules === props.fought.draft.rules}
            disabled={!props.fought.transcript.endings[rules].ok}
            onClick={() => props.onChoose(rules)}
          >
            {capitalised(rules)}
            <b>{verdict(rules)[0]}</b>
            <small>{verdict(rules)[1]}</small>
          </button>
        )}
      </For>
    </fieldset>
  );
}
