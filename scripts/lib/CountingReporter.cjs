const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

/** Mocha's usual report, with its counts saved for the last line of `npm test`. */
module.exports = class CountingReporter extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    // Once `npm test` has ended, mocha would report the broken pipe into that pipe without end.
    for (const stream of [process.stdout, process.stderr])
      stream.on('error', () => process.exit(1));
    runner.once('end', () =>
      writeFileSync(process.env.SIDECADE_COUNTS, JSON.stringify(this.stats)),
    );
  }
};
