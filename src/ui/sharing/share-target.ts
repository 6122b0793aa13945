/** Where public/share-target.js keeps the form that was shared. Its fields are named in manifest.config.ts. */
const CACHE = 'shared';
const KEY = 'share';

/** Gives the file or the text that another app has just shared to the game, once. */
export async function takeShared(): Promise<File | string | undefined> {
  // There are no caches without HTTPS.
  const cache = await window.caches?.open(CACHE);
  const form = await (await cache?.match(KEY))?.formData();
  if (!form) return undefined;
  await cache.delete(KEY);
  const file = form.get('file');
  // Some apps put a link in the text, and a form without a file may hold one that has no name.
  return file instanceof File && file.name ? file : [form.get('text'), form.get('url')].join('\n').trim();
}
