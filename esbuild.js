const esbuild = require('esbuild');
const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { basename } = require('node:path');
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
  {
    ...forPages,
    entryPoints: games.map((game) => ({ in: `src/webview/${game}/main.ts`, out: game })),
    outdir: 'dist/pages',
    write: false,
    metafile: false,
    plugins: [{ name: 'one-file', setup: (build) => build.onEnd(writeGameScripts) }],
  },
  {
    ...forPages,
    entryPoints: [
      { in: 'src/webview/sheetEditor/main.ts', out: 'sheetEditor' },
      ...['page', ...pages].map((page) => ({ in: `media/styles/${page}.css`, out: page })),
    ],
    outdir: 'dist/pages',
  },
];

/** Each game's page gets only its own script. In one file, what they share takes room only once. */
async function writeGameScripts({ errors, outputFiles }) {
  if (errors.length > 0) return;
  const scripts = {};
  for (const { path, text } of outputFiles) {
    scripts[basename(path, '.js')] = production ? await shrink(text) : text;
  }
  mkdirSync('dist/pages', { recursive: true });
  writeFileSync('dist/pages/games.json', JSON.stringify(scripts));
}

/** Terser's names and rewrites compress about 4% better than esbuild's. */
async function shrink(script) {
  const options = {
    ecma: 2022,
    toplevel: true,
    compress: { passes: 2 },
    format: { ascii_only: true },
  };
  return (await require('terser').minify(script, options)).code;
}

async function main() {
  if (watch) {
    for (const options of builds) await (await esbuild.context(options)).watch();
    return;
  }
  const results = await Promise.all(builds.map((options) => esbuild.build(options)));
  const files = results.flatMap(({ metafile }) => Object.keys(metafile?.outputs ?? {}));
  for (const file of files.filter((name) => name.endsWith('.js'))) {
    writeFileSync(file, await shrink(readFileSync(file, 'utf8')));
  }
}

main().catch((error) => {
  // esbuild has printed its own.
  if (!error.errors) console.error(error);
  process.exit(1);
});
