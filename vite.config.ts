import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { MANIFEST } from './manifest.config.ts';

const LICENCES = 'licences.txt';
/** The parts of the service worker that are in `public`. */
const WORKER_SCRIPTS = ['old-files.js', 'share-target.js'];

/**
 * Left alone, the code becomes a hundred tiny files, which compress badly. Each chunk takes the modules that match and
 * whatever they import, unless an earlier one has. Those up to `duel` are all that a first move needs.
 */
const CHUNKS: Record<string, RegExp> = {
  core: /src\/(ecs\/(match|replay|systems\/)|storage\/(save-match|snapshot))/,
  'duel-rules': /src\/(ecs\/duel\/|frozen\/format-1\/monsters)/,
  stage: /excalibur|src\/scenes\/(stage|engine|picture|effects|particles)/,
  controls: /src\/ui\/(keys|navigation|work|match\/(?!seat-picker|lobby-seats)|controls\/(screen|choice))/,
  audio: /zzfx|src\/(scenes\/audio\/|ui\/state\/audio)/,
  monsters: /src\/ui\/duel\/(monster-card|monster-tile|duel-guide|first-duel|narration)/,
  duel: /src\/ui\/duel\/duel-match/,
  naming: /src\/storage\/add-player/,
  rules: /src\/(ecs|series\/raid|storage)\/(?!save-remote)/,
  'voyage-rules': /src\/series\/voyage\//,
  menus:
    /phosphor|src\/ui\/(controls|match|sharing|players|records|replay|settings|duel\/(new-duel|roster|duel-rec|review))/,
  logbook: /src\/ui\/logbook\//,
  remote: /src\/(ui\/)?remote\//,
  fleet: /src\/ui\/fleet\//,
  arena: /src\/ui\/arena\//,
  raid: /src\/ui\/raid\//,
  voyage: /src\/ui\/voyage\//,
  today: /src\/(ui\/today|puzzles)\//,
};

/** `old-files.js` defines it in the service worker, where the route that calls it runs. */
declare function findOldFile(request: Request): Promise<Response>;

/**
 * Only the build gets the policy: the development server injects inline styles. A player may name any relay, so
 * connections are open to all.
 */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      injectTo: 'head-prepend',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content:
          "default-src 'self'; connect-src 'self' https: http:; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
};

/** Vite's list of licences covers imported code. Fonts come in through CSS, and Workbox is built apart. */
const otherLicences: Plugin = {
  name: 'other-licences',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const licences = bundle[LICENCES];
      if (licences?.type !== 'asset') this.error(`${LICENCES} was not generated.`);
      for (const name of ['@fontsource/lilita-one', '@fontsource-variable/nunito', 'workbox-core']) {
        licences.source += `\n## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`;
      }
      licences.source = `${readFileSync('NOTICE.md', 'utf8')}\n${readFileSync('LICENSE', 'utf8')}\n${licences.source}`;
    },
  },
};

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/web',
    // The oldest browsers that the manual and index.html name.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    // All CSS is one small file, so that no screen's look depends on which others were opened before it.
    cssCodeSplit: false,
    license: { fileName: LICENCES },
    // Excalibur is one module of this size, and is loaded only with a scene.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'home', tags: ['$initial'] },
            ...Object.entries(CHUNKS).map(([name, test]) => ({
              name,
              test: (path: string) => test.test(path.replaceAll('\\', '/')),
            })),
          ],
        },
      },
    },
  },
  plugins: [
    solid({ solid: { moduleName: '/src/ui/dom.ts' } }),
    contentSecurityPolicy,
    otherLicences,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,txt}'],
        // Workbox adds to this list, so it is given a copy.
        globIgnores: [...WORKER_SCRIPTS],
        clientsClaim: true,
        // Routes are in the hash, so the game is one page. Other pages in its folder are left to the network.
        navigateFallback: null,
        // Chat apps add a query to the links that they pass on.
        ignoreURLParametersMatching: [/.*/],
        importScripts: WORKER_SCRIPTS,
        runtimeCaching: [
          {
            urlPattern: ({ request, url }) =>
              request.mode !== 'navigate' &&
              ['assets/', 'sprites/'].some((folder) => url.href.startsWith(new URL(folder, location.href).href)),
            handler: ({ request }) => findOldFile(request),
          },
          // A link whose `#` was percent-encoded asks for a page that no host has.
          {
            urlPattern: /\/%(25)*23(\/|%(25)*2F)/i,
            handler: async ({ url }) => Response.redirect(url.href.replace(/%(25)*23/, '#')),
          },
        ],
      },
      manifest: MANIFEST,
    }),
  ],
});
