import { onCleanup } from 'solid-js';

/** Asks a worker questions, one at a time, so that the page stays responsive. It ends with the calling component. */
export function createThinker<Question, Answer>(start: () => Worker): (question: Question) => Promise<Answer> {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  onCleanup(() => worker?.terminate());
  const ask = (question: Question): Promise<Answer> =>
    new Promise((resolve, reject) => {
      worker ??= start();
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message ?? 'The computer player could not be loaded.'));
      worker.postMessage(question);
    });
  return (question) => {
    const answer = queue.then(() => ask(question));
    queue = answer.catch(() => {});
    return answer;
  };
}
