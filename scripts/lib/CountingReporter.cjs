const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

/** Mocha's usual report, with its counts and failures saved for the last lines of `npm test`. */
module.exports = class CountingReporter extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    // Once `npm test` has ended, mocha would report the broken pipe into that pipe without end.
    for (const stream of [process.stdout, process.stderr])
      stream.on('error', () => process.exit(1));
    const causes = [];
    runner.on('fail', (test, error) => causes.push(`${test.fullTitle()}\n${error?.stack}`));
    runner.once('end', () =>
      writeFileSync(process.env.SIDECADE_COUNTS, JSON.stringify({ ...this.stats, causes })),
    );
  }
};
