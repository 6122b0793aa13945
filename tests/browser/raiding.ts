import { result } from './duelling.ts';

/** Steps the page's clock a frame at a time, each as long as the game will take in one go. */
export async function passSeconds(page, seconds) {
  for (let frame = 0; frame < seconds * 4; frame++) await page.clock.fastForward(250);
}

export async function playOut(page) {
  for (let rounds = 0; rounds < 60 && !(await result(page).isVisible()); rounds++) await passSeconds(page, 2);
}
