import { createSignal, For, type JSX, Show } from 'solid-js';
import { Dialog } from '../controls/dialog.tsx';
import { download } from '../controls/download.ts';
import { IconButton } from '../controls/icon.tsx';
import { copyIcon, downloadSimpleIcon, listIcon } from '../controls/icons.ts';
import { isLargeScreen } from '../controls/large-screen.ts';
import { type MenuItem, MenuItems } from '../controls/menu-items.tsx';
import { notify } from '../shell/notices.tsx';

async function copyLog(log: Blob): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': log })]);
    notify({ topic: 'copy', message: 'The log is copied.', isBrief: true });
  } catch {
    notify({ topic: 'copy', message: 'This browser would not copy the log. Download it instead.' });
  }
}

/** Copy and Download, which on a phone are in a menu. */
export function LogTools(props: { log: Blob }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  const close = (): boolean => setOpen(false);
  const items: MenuItem[] = [
    { label: 'Copy the log', svg: copyIcon, run: () => copyLog(props.log) },
    { label: 'Download the log', svg: downloadSimpleIcon, run: () => download('battle-log.txt', props.log) },
  ];
  return (
    <>
      <Show when={isLargeScreen()} fallback={<IconButton svg={listIcon} label="Menu" onClick={() => setOpen(true)} />}>
        <For each={items}>{({ svg, label, run }) => <IconButton svg={svg} label={label} onClick={run} />}</For>
      </Show>
      <Show when={isOpen()}>
        <Dialog title="Menu" onClose={close}>
          <MenuItems items={items} onClose={close} />
        </Dialog>
      </Show>
    </>
  );
}
