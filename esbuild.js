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

/** `import source from './file?worker'` gives that file, bundled, as text for a blob URL. */
const inlineWorkers = {
  name: 'inline-workers',
  setup(build) {
    build.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
      path: path.replace('?worker', '.ts'),
      namespace: 'worker',
      pluginData: resolveDir,
    }));
    build.onLoad({ filter: /./, namespace: 'worker' }, async ({ path, pluginData: folder }) => {
      const { outputFiles, metafile } = await esbuild.build({
        ...shared,
        entryPoints: [path],
        absWorkingDir: folder,
        sourcemap: false,
        write: false,
        metafile: true,
      });
      const watchFiles = Object.keys(metafile.inputs).map((input) => `${folder}/${input}`);
      return { contents: outputFiles[0].text, loader: 'text', watchFiles };
    });
  },
};

const builds = [
  // One bundle serves the Node host and the web worker host.
  {
    ...shared,
    entryPoints: ['src/extension.ts'],
    outfile: 'dist/extension.js',
    format: 'cjs',
    external: ['vscode'],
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
    plugins: [inlineWorkers],
  },
];

async function main() {
  if (!watch) return Promise.all(builds.map((options) => esbuild.build(options)));
  for (const options of builds) await (await esbuild.context(options)).watch();
}

main().catch(() => process.exit(1));
