import { createSignal } from 'solid-js';

/** The time, to the minute. A letter expires with no event to say so. */
const [now, setNow] = createSignal(Date.now());
setInterval(() => setNow(Date.now()), 60_000);
document.addEventListener('visibilitychange', () => setNow(Date.now()));

export { now };
