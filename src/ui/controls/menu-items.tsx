import { batch, For, type JSX } from 'solid-js';
import { Icon } from './icon.tsx';

export interface MenuItem {
  label: string;
  svg: string;
  run(): void;
}

/** A button for each item, which closes the menu and then acts. */
export function MenuItems(props: { items: MenuItem[] | undefined; onClose: () => void }): JSX.Element {
  const choose = ({ run }: MenuItem): void =>
    batch(() => {
      props.onClose();
      run();
    });
  return (
    <For each={props.items}>
      {(item) => (
        <button type="button" class="button" onClick={() => choose(item)}>
          <Icon svg={item.svg} />
          {item.label}
        </button>
      )}
    </For>
  );
}
