import { createResource, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { isWon, positionOf, scoreOf } from '../../series/voyage/score.ts';
import { seaAt, type Voyage } from '../../series/voyage/state.ts';
import { Dialog } from '../controls/dialog.tsx';
import { download } from '../controls/download.ts';
import { Report } from '../controls/report.tsx';
import { SendButtons } from '../sharing/send-buttons.tsx';
import { paintVoyage } from './voyage-picture.ts';

export function seedPath({ seed, tier, edition }: Voyage): string {
  return `/voyage?seed=${seed}&tier=${tier.number}&edition=${edition}`;
}

function headlines(voyage: Voyage, isAssisted: boolean): [string, string] {
  const { sea, stop } = positionOf(voyage);
  const ending = isWon(voyage)
    ? 'The isles are free'
    : `Lost in ${seaAt(voyage, Math.max(0, voyage.route.length - 1)).name}, at stop ${sea}–${stop}`;
  return [
    `Skirmish Isles: Voyage ${voyage.seed}, ${voyage.tier.name}`,
    `${ending}. Score ${scoreOf(voyage).toLocaleString('en')}${isAssisted ? ', with hints' : ''}.`,
  ];
}

/** A picture of the crew, the route and the score, and a text with a link to the same chart. */
export function ShareVoyage(props: { voyage: Voyage; isAssisted: boolean; onClose: () => void }): JSX.Element {
  const { voyage } = props;
  const lines = headlines(voyage, props.isAssisted);
  const text = [...lines, `${location.href.split('#')[0]}#${seedPath(voyage)}`].join('\n');
  const [report, setReport] = createSignal<Result<string>>();
  const [picture] = createResource(async () => {
    const file = new File([await paintVoyage(voyage, lines)], `voyage-${voyage.seed}.png`, { type: 'image/png' });
    return { file, url: URL.createObjectURL(file) };
  });
  onCleanup(() => URL.revokeObjectURL(picture.latest?.url ?? ''));
  const data = (files = picture.latest && [picture.latest.file]): ShareData =>
    files && navigator.canShare?.({ files }) ? { text, files } : { text };
  return (
    <Dialog title="Share this voyage" class="share-voyage" onClose={props.onClose}>
      <Show when={picture.latest}>
        {(painted) => <img src={painted().url} alt="The crew, its relics, the route and the score" />}
      </Show>
      <label class="field">
        Its link sets sail on the same chart
        <textarea readonly rows="4" value={text} onFocus={({ target }) => target.select()} />
      </label>
      <SendButtons noun="text" data={data()} onReport={setReport} />
      <Show when={picture.latest}>
        {(painted) => (
          <button type="button" class="button" onClick={() => download(painted().file.name, painted().file)}>
            Save the picture
          </button>
        )}
      </Show>
      <Report of={report()} />
    </Dialog>
  );
}
