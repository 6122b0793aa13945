import type { Fleet } from '../../ecs/fleet/fleet.ts';
import type { FleetSetup } from '../../ecs/fleet/setup.ts';
import type { RemoteScreens } from '../remote/remote-screens.ts';
import { follow } from './board-contents.ts';
import { FleetScreens } from './fleet-match.tsx';
import { inBrief } from './usual-boards.ts';

export const remoteScreens: RemoteScreens<Fleet, FleetSetup> = {
  Match: FleetScreens,
  follow,
  describe: (terms) => (terms ? `${inBrief(terms)}.` : 'Your friend’s own board and ships.'),
  tasks: { opening: 'place ships' },
};
