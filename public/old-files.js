// Part of the service worker. Workbox deletes a release's files as soon as the next release takes over, but a tab that
// has not reloaded yet still needs them for its next screen. So they are kept here, while there may be such a tab.

const OLD_FILES = `old-files-${registration.scope}`;

async function keepCurrentFiles() {
  const name = (await caches.keys()).find((key) => key.includes('-precache-') && key.endsWith(registration.scope));
  if (!name) return;
  const [current, kept] = await Promise.all([caches.open(name), caches.open(OLD_FILES)]);
  const keep = async (request) => {
    const response = await current.match(request);
    // The query holds Workbox's revision, which a page does not ask for.
    if (response) await kept.put(request.url.split('?')[0], response);
  };
  await Promise.all((await current.keys()).map(keep));
}

/** A single tab is the one that accepted the update, and it reloads. It may have the icon open in a frame. */
async function dropUnneededFiles() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => !url.endsWith('.svg')).length <= 1) await caches.delete(OLD_FILES);
}

/** Answers for a file that this release does not have. The route is in vite.config.ts. */
self.findOldFile = async (request) => (await caches.match(request, { cacheName: OLD_FILES })) ?? fetch(request);

addEventListener('install', (event) => registration.active && event.waitUntil(keepCurrentFiles()));
addEventListener('activate', (event) => event.waitUntil(dropUnneededFiles()));
