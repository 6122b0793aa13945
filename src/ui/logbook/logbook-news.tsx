import { A } from '@solidjs/router';
import { createResource, For, type JSX, Show } from 'solid-js';
import type { Contestant } from '../../storage/matches.ts';
import { Icon } from '../controls/icon.tsx';
import { caretRightIcon } from '../controls/icons.ts';
import { nameOf } from '../match/seats.ts';
import type { Feat } from './feats.ts';
import { logbookPath } from './logbook-path.ts';
import { ownerOfSeat } from './match-marks.ts';
import { Pennant, TitledName } from './pennant.tsx';
import { addToLogbook, type Occasion } from './update-logbook.ts';

const PENNANTS_SHOWN = 3;

/** `name` says whose they are, where two people have played. */
function NewFeats(props: { owner: string | null; name?: string; feats: Feat[] }): JSX.Element {
  const { feats, name } = props;
  const [first] = feats;
  const href = logbookPath(props.owner, first.id);
  const heading = feats.length === 1 ? 'New feat' : `${feats.length} new feats`;
  return (
    <A class="button offer new-feats" href={href}>
      <span class="pennants">
        <For each={feats.slice(0, PENNANTS_SHOWN)}>{(feat) => <Pennant feat={feat} />}</For>
      </span>
      <span>
        {name ? `${heading} for ${name}` : heading}!{' '}
        <small>{feats.length === 1 ? first.asks : 'See the logbook'}</small>
      </span>
      <Icon svg={caretRightIcon} />
    </A>
  );
}

/** Adds an occasion to the logbook of each person in `seats`, and shows their new feats or else their titles. */
export default function LogbookNews(props: { seats: Contestant[]; occasion: Occasion }): JSX.Element {
  // Two Guests share one logbook.
  const people = new Map(props.seats.map((seat) => [ownerOfSeat(seat), seat]));
  people.delete(undefined);
  return (
    <For each={[...people]}>
      {([owner = null, seat]) => {
        const [news] = createResource(() => addToLogbook(owner, props.occasion));
        return (
          <Show when={news.state === 'ready' && news()} keyed>
            {({ logbook, feats }) =>
              feats.length > 0 ? (
                <NewFeats owner={owner} name={people.size > 1 ? nameOf(seat) : undefined} feats={feats} />
              ) : (
                <TitledName name={nameOf(seat)} logbook={logbook} />
              )
            }
          </Show>
        );
      }}
    </For>
  );
}
