import type { JSX } from 'solid-js';
import type { Duel } from '../../ecs/duel/duel.ts';
import { builtInRoster } from '../../ecs/duel/roster.ts';
import type { DuelTerms } from '../../remote/duel/remote-duel.ts';
import { createRemembered } from '../navigation/remembered.ts';
import type { PickerProps, RemoteScreens } from '../remote/remote-screens.ts';
import { DuelScreens } from './duel-match.tsx';
import { follow } from './follow.ts';
import { TeamPicker } from './team-picker.tsx';

/** A rematch starts from the last team. */
function RemoteTeamPicker(props: PickerProps<DuelTerms>): JSX.Element {
  const { roster } = props.terms;
  const [places, setPlaces] = createRemembered<number[]>(`${props.id} team`, []);
  return (
    <TeamPicker
      name={props.name}
      roster={roster}
      team={places().map((place) => roster.monsters[place])}
      onChange={(team) => setPlaces(team.map((species) => roster.monsters.indexOf(species)))}
      onDone={() => props.onPick(places())}
    />
  );
}

export const remoteScreens: RemoteScreens<Duel, DuelTerms> = {
  Match: DuelScreens,
  follow,
  Picker: RemoteTeamPicker,
  describe: (terms) =>
    JSON.stringify(terms?.roster) === JSON.stringify(builtInRoster())
      ? 'Three monsters a side.'
      : 'Three monsters a side, from your friend’s roster.',
  tasks: { pick: 'pick a team', opening: 'choose a lead' },
};
