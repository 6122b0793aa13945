import { createSignal, type JSX } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { Report } from '../controls/report.tsx';
import { SendButtons } from '../sharing/send-buttons.tsx';

interface LinkFieldProps {
  label: string;
  /** What the share sheet puts before the link. */
  message: string;
  link: string;
  isSecondary?: boolean;
  /** Is told when the link has been shared or copied. */
  onTaken?: () => void;
}

export function LinkField(props: LinkFieldProps): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  return (
    <>
      <label class="field">
        {props.label}
        <input readonly value={props.link} onFocus={({ target }) => target.select()} onCopy={() => props.onTaken?.()} />
      </label>
      <SendButtons
        noun="link"
        data={{ text: props.message, url: props.link }}
        isSecondary={props.isSecondary}
        onReport={(sent) => setReport(sent)?.ok && props.onTaken?.()}
      />
      <Report of={report()} />
    </>
  );
}
