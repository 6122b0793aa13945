import type { JSX } from 'solid-js';
import type { Player, Tally } from '../../storage/players.ts';
import { Icon } from '../controls/icon.tsx';
import { trophyIcon } from '../controls/icons.ts';
import { counted } from '../controls/words.ts';
import { tallyOf } from '../state/overview.ts';

function inWords({ wins, losses, draws }: Tally): string {
  const parts = [counted(wins, 'win'), counted(losses, 'loss', 'losses')];
  return (draws > 0 ? [...parts, counted(draws, 'draw')] : parts).join(' · ');
}

export function TallyLine(props: { player: Player; game: string }): JSX.Element {
  return (
    <b>
      <Icon svg={trophyIcon} /> {inWords(tallyOf(props.player, props.game))}
    </b>
  );
}
