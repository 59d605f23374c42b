const esbuild = require('esbuild');
const { readdirSync } = require('node:fs');

const watch = process.argv.includes('--watch');
const production = process.argv.includes('--production');
const games = readdirSync('src/webview').filter((name) => /^(?!page$)\w+$/.test(name));

const shared = {
  bundle: true,
  platform: 'browser',
  target: 'es2022',
  minify: production,
  sourcemap: !production,
  logLevel: watch ? 'info' : 'warning',
};

const builds = [
  // One bundle serves the Node host and the web worker host.
  {
    ...shared,
    entryPoints: ['src/extension.ts'],
    outfile: 'dist/extension.js',
    format: 'cjs',
    external: ['vscode', 'worker_threads'],
  },
  // What reads, decodes and slices sheets. The host starts it only when a sheet is loaded.
  {
    ...shared,
    entryPoints: [
      { in: 'src/host/sheet/loading/worker/main.ts', out: 'sheetWorker' },
      { in: '@jsquash/webp/codec/dec/webp_dec.wasm', out: 'webp_dec' },
    ],
    outdir: 'dist',
    external: ['worker_threads'],
    // These entries let esbuild leave out what is not used, which is half of each library.
    alias: {
      gifenc: 'gifenc/dist/gifenc.esm.js',
      'maxrects-packer': 'maxrects-packer/src/maxrects-bin.ts',
    },
    loader: { '.wasm': 'copy' },
    // The codec reads `import.meta` to find its WebAssembly, which it is handed instead.
    logOverride: { 'empty-import-meta': 'silent' },
  },
  {
    ...shared,
    entryPoints: games.flatMap((game) => [
      { in: `src/webview/${game}/main.ts`, out: game },
      { in: `media/styles/${game}.css`, out: game },
    ]),
    outdir: 'dist/pages',
    // The host puts these into a page's HTML, from where no map file can be reached.
    sourcemap: production ? false : 'inline',
    loader: { '.png': 'binary' },
  },
];

async function main() {
  if (!watch) return Promise.all(builds.map((options) => esbuild.build(options)));
  for (const options of builds) await (await esbuild.context(options)).watch();
}

main().catch(() => process.exit(1));
