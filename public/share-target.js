// Part of the service worker. What another app shares arrives as a posted form, which no static host would take. So it
// is kept in a cache, for src/ui/sharing/share-target.ts to take out.

const SHARE_ADDRESS = new URL('share', registration.scope).href;

async function receiveShare(request) {
  const cache = await caches.open('shared');
  await cache.put(SHARE_ADDRESS, new Response(await request.formData()));
}

addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'POST' || request.url !== SHARE_ADDRESS) return;
  // If it cannot be kept, the screen still opens, and offers its box for a link and its button for a file.
  const openScreen = () => Response.redirect(`${registration.scope}#/open?shared=1`, 303);
  event.respondWith(receiveShare(request).then(openScreen, openScreen));
});
