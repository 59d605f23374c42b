const esbuild = require('esbuild');

const watch = process.argv.includes('--watch');
const production = process.argv.includes('--production');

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
    external: ['vscode'],
  },
];

async function main() {
  if (!watch) return Promise.all(builds.map((options) => esbuild.build(options)));
  for (const options of builds) await (await esbuild.context(options)).watch();
}

main().catch(() => process.exit(1));
