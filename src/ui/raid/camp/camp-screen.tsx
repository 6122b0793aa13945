import { Navigate, useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { mixedArmy } from '../../../ecs/raid/army.ts';
import { storeNewMatch } from '../../../storage/matches.ts';
import { usualSeats } from '../../match/seat-picker.tsx';
import { matchPath } from '../../match/seats.ts';
import { newRaid } from '../raiding.ts';
import { Camp } from './camp.tsx';
import { plannedRaid } from './planned-raid.ts';

const VILLAGES = '/raid/villages';

/** The camp before a raid on a built village. */
export default function CampScreen(): JSX.Element {
  const navigate = useNavigate();
  const plan = plannedRaid();
  if (!plan) return <Navigate href={VILLAGES} />;
  const { setup, options } = plan;
  return (
    <Camp
      title={setup.village.name}
      parent={VILLAGES}
      setup={setup}
      terms={{ places: options.camp, suggested: mixedArmy(options.camp) }}
      army={setup.figures.army}
      onStart={async (chosen) => {
        const match = await storeNewMatch(newRaid(chosen, usualSeats()[0], undefined, options));
        navigate(matchPath(match), { replace: true });
      }}
    />
  );
}
