import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';

const BACKDROP = '#262050';

/** Only the build gets the policy: the development server injects inline styles. */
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
          "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
};

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/web',
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    // Excalibur is one module of this size, and is loaded only with a scene.
    chunkSizeWarningLimit: 700,
  },
  plugins: [
    solid(),
    contentSecurityPolicy,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: { globPatterns: ['**/*.{html,js,css,svg,png,woff2,txt}'], clientsClaim: true },
      manifest: {
        name: 'Skirmish Isles',
        short_name: 'Skirmish',
        description: 'Strategy games to play offline, alone or passing one device around.',
        display: 'standalone',
        theme_color: BACKDROP,
        background_color: BACKDROP,
        categories: ['games'],
        icons: [
          { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
