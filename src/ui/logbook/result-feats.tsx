import './result-feats.css';
import { type ComponentProps, type JSX, lazy } from 'solid-js';

const LogbookNews = lazy(() => import('./logbook-news.tsx'));

/** The logbook's part of a result. Its code is loaded only once there is a result to show. */
export function ResultFeats(props: ComponentProps<typeof LogbookNews>): JSX.Element {
  return (
    <div class="result-feats" aria-live="polite">
      <LogbookNews {...props} />
    </div>
  );
}
