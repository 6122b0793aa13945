import { createEffect, createResource, createSignal, type JSX, Show } from 'solid-js';
import { LINK_ROUTE, packLink } from '../../ecs/link.ts';
import type { Result } from '../../ecs/result.ts';
import { grouped } from '../../ecs/schema.ts';
import { Dialog } from '../controls/dialog.tsx';
import { jsonFile } from '../controls/download.ts';
import { IconButton } from '../controls/icon.tsx';
import { shareNetworkIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { FileButtons } from './file-buttons.tsx';
import { linkTo } from './link-reach.ts';
import { SendButtons } from './send-buttons.tsx';
import { copy, fileSharer, share } from './sending.ts';

/** The longest message that some chat apps allow. */
const CHAT_LENGTH = 2000;

interface ShareProps {
  noun: 'match' | 'village' | 'battle';
  /** Returns the JSON to send, or the reason why it cannot be sent. */
  contents: () => Promise<Result<unknown>>;
}

interface ShareDialogProps extends ShareProps {
  /** The best way to send is taken with no further press. The dialog is there in case that fails. */
  sendsAtOnce?: boolean;
  onClose: () => void;
}

export function ShareDialog(props: ShareDialogProps): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  const [item] = createResource(async () => {
    const contents = await props.contents();
    const packed = contents.ok ? await packLink(contents.value) : contents;
    if (!packed.ok) setReport(packed);
    return {
      file: contents.ok ? jsonFile(contents.value) : undefined,
      link: packed.ok ? linkTo(LINK_ROUTE + packed.value) : undefined,
    };
  });
  const linkLength = (): number => item()?.link?.length ?? 0;
  const isLong = (): boolean => linkLength() > CHAT_LENGTH;
  const title = `A Skirmish Isles ${props.noun}`;
  createEffect(async () => {
    const { file, link } = item() ?? {};
    if (!props.sendsAtOnce || !file) return;
    const shareFile = (isLong() || !link) && fileSharer(props.noun, file);
    if (shareFile) setReport(await shareFile());
    else if (link)
      setReport(await ('share' in navigator ? share({ title, url: link }, 'Copy the link.') : copy(link, 'link')));
  });
  const fileButtons = (isMain: boolean): JSX.Element => (
    <Show when={item()?.file}>
      {(file) => <FileButtons name={props.noun} json={file()} isMain={isMain} onReport={setReport} />}
    </Show>
  );
  return (
    <Dialog title={`Send this ${props.noun}`} onClose={props.onClose}>
      <Show when={isLong()}>
        <p>
          The file is the safer way: the link has {grouped(linkLength())} characters, and some chat apps cut one off at{' '}
          {grouped(CHAT_LENGTH)}. Your friend opens the file under “Open a link”.
        </p>
        {fileButtons(true)}
      </Show>
      <Show when={item()?.link} fallback={fileButtons(true)}>
        {(link) => (
          <>
            <label class="field">
              The whole {props.noun} is in this link
              <input readonly value={link()} onFocus={({ target }) => target.select()} />
            </label>
            <SendButtons noun="link" data={{ title, url: link() }} isSecondary={isLong()} onReport={setReport} />
            <Show when={!isLong()}>{fileButtons(false)}</Show>
          </>
        )}
      </Show>
      <Report of={report()} />
    </Dialog>
  );
}

export function ShareButton(props: ShareProps): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <>
      <IconButton svg={shareNetworkIcon} label={`Send this ${props.noun}`} onClick={() => setOpen(true)} />
      <Show when={isOpen()}>
        <ShareDialog {...props} onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}
