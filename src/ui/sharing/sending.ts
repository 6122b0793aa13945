import { accept, type Result, refuse } from '../../ecs/result.ts';

/** Each way to send resolves to what the player should be told, if anything. */
type Sending = Promise<Result<string> | undefined>;

/** The sheet itself shows that it has sent, and the player's closing it is no refusal. */
export function share(data: ShareData, otherWay: string): Sending {
  return navigator.share(data).then(
    () => accept(''),
    (error) => (error.name === 'AbortError' ? undefined : refuse(`This browser would not share it. ${otherWay}`)),
  );
}

export async function copy(text: string, noun: string): Sending {
  try {
    await navigator.clipboard.writeText(text);
    return accept(`The ${noun} is copied.`);
  } catch {
    return refuse(`This browser would not copy it. Select the ${noun} above, and copy that.`);
  }
}

/** Undefined where the browser shares no files. Chrome's sheet takes a text file, and refuses a JSON one. */
export function fileSharer(name: string, json: Blob): (() => Sending) | undefined {
  const data = { files: [new File([json], `${name}.txt`, { type: 'text/plain' })] };
  return navigator.canShare?.(data) ? () => share(data, 'Download the file.') : undefined;
}
