import type { ManifestOptions } from 'vite-plugin-pwa';

const BACKDROP = '#262050';

/** What `npm run screenshots` takes: each screen at each size, in CSS pixels. */
export const SCREENS = { duel: 'A duel between two monsters', voyage: 'The sea chart of a voyage' };
export const SIZES = {
  narrow: { width: 390, height: 844, scale: 2 },
  wide: { width: 1280, height: 720, scale: 1 },
};

/** They are JPEG files, which the service worker does not keep. */
const SCREENSHOTS = (['narrow', 'wide'] as const).flatMap((form) => {
  const { width, height, scale } = SIZES[form];
  return Object.entries(SCREENS).map(([screen, label]) => ({
    src: `screenshots/${screen}-${form}.jpg`,
    sizes: `${width * scale}x${height * scale}`,
    type: 'image/jpeg',
    form_factor: form,
    label,
  }));
});

/** Every address is relative, so the game installs from any sub-path. */
export const MANIFEST: Partial<ManifestOptions> = {
  name: 'Skirmish Isles',
  short_name: 'Skirmish',
  description: 'Strategy games to play offline, alone or with a friend.',
  display: 'standalone',
  theme_color: BACKDROP,
  background_color: BACKDROP,
  categories: ['games'],
  icons: [
    { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: SCREENSHOTS,
  shortcuts: [
    { name: 'Today’s puzzles', url: './#/today' },
    { name: 'Voyage', url: './#/voyage' },
    { name: 'Duel', url: './#/duel' },
    { name: 'Open a link', url: './#/open' },
  ],
  // public/share-target.js answers it. Chrome shares the game's own files as text, since it refuses JSON.
  share_target: {
    action: 'share',
    method: 'POST',
    enctype: 'multipart/form-data',
    params: {
      text: 'text',
      url: 'url',
      files: [{ name: 'file', accept: ['application/json', '.json', 'text/plain', '.txt'] }],
    },
  },
};
