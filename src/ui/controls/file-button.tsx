import type { JSX } from 'solid-js';
import { Icon } from './icon.tsx';
import { uploadSimpleIcon } from './icons.ts';

export function FileButton(props: { onFile: (file: File) => void; children: JSX.Element }): JSX.Element {
  let input!: HTMLInputElement;
  const take = (): void => {
    const file = input.files?.[0];
    // The input is cleared, or choosing the same file again after editing it would fire no event.
    input.value = '';
    if (file) props.onFile(file);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.click()}>
        <Icon svg={uploadSimpleIcon} />
        {props.children}
      </button>
      <input ref={input} type="file" accept=".json,.txt,application/json,text/plain" hidden onChange={take} />
    </>
  );
}
