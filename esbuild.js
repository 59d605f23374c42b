const esbuild = require('esbuild');
const { readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { generatorFields, unusedEnums } = require('./scripts/lib/leaveOut.cjs');

const watch = process.argv.includes('--watch');
const production = process.argv.includes('--production');
const pages = readdirSync('src/webview').filter((name) => /^(?!page$)\w+$/.test(name));
const games = pages.filter((name) => name !== 'sheetEditor');

const shared = {
  bundle: true,
  platform: 'browser',
  target: 'es2022',
  minify: production,
  metafile: production,
  sourcemap: !production,
  logLevel: watch ? 'info' : 'warning',
};

const forHost = {
  ...shared,
  // A field that the constructor sets is then not declared as well.
  tsconfigRaw: {
    compilerOptions: { strict: true, verbatimModuleSyntax: true, useDefineForClassFields: false },
  },
};

const forPages = {
  ...shared,
  // The host puts these into a page's HTML, from where no map file can be reached.
  sourcemap: production ? false : 'inline',
  loader: { '.png': 'dataurl' },
};

const builds = [
  // One bundle serves the Node host and the web worker host.
  {
    ...forHost,
    entryPoints: ['src/extension.ts'],
    outfile: 'dist/extension.js',
    format: 'cjs',
    external: ['vscode', 'worker_threads'],
    plugins: production ? [generatorFields, unusedEnums] : [],
  },
  // What reads, decodes and slices sheets. The host starts it only when a sheet is loaded.
  {
    ...forHost,
    entryPoints: [
      { in: 'src/host/sheet/loading/worker/main.ts', out: 'sheetWorker' },
      { in: '@jsquash/webp/codec/dec/webp_dec.wasm', out: 'webp_dec' },
    ],
    outdir: 'dist',
    external: ['worker_threads'],
    // These entries let esbuild leave out what is not used, which is up to half of a library.
    alias: {
      '@rgrove/parse-xml': './node_modules/@rgrove/parse-xml/src/index.ts',
      gifenc: 'gifenc/dist/gifenc.esm.js',
      'maxrects-packer': 'maxrects-packer/src/maxrects-bin.ts',
    },
    plugins: production ? [unusedEnums] : [],
    loader: { '.wasm': 'copy' },
    // The codec reads `import.meta` to find its WebAssembly, which it is handed instead.
    logOverride: { 'empty-import-meta': 'silent' },
  },
  // Half of a game's script is common to all, so they share a bundle. A page runs only its own part.
  {
    ...forPages,
    stdin: {
      contents: games
        .map((game) => `if (document.body.dataset.game === '${game}') require('./${game}/main');`)
        .join('\n'),
      resolveDir: 'src/webview',
    },
    outfile: 'dist/pages/games.js',
  },
  {
    ...forPages,
    entryPoints: [
      { in: 'src/webview/sheetEditor/main.ts', out: 'sheetEditor' },
      ...pages.map((page) => ({ in: `media/styles/${page}.css`, out: page })),
    ],
    outdir: 'dist/pages',
  },
];

/** Terser's names and rewrites compress about 4% better than esbuild's. */
async function shrink(path) {
  const options = {
    ecma: 2022,
    toplevel: true,
    compress: { passes: 2 },
    format: { ascii_only: true },
  };
  const { code } = await require('terser').minify(readFileSync(path, 'utf8'), options);
  writeFileSync(path, code);
}

async function main() {
  if (watch) {
    for (const options of builds) await (await esbuild.context(options)).watch();
    return;
  }
  const results = await Promise.all(builds.map((options) => esbuild.build(options)));
  const files = results.flatMap(({ metafile }) => Object.keys(metafile?.outputs ?? {}));
  for (const file of files.filter((name) => name.endsWith('.js'))) await shrink(file);
}

main().catch((error) => {
  // esbuild has printed its own.
  if (!error.errors) console.error(error);
  process.exit(1);
});
