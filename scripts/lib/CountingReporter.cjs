const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

/** Mocha's usual report, with its counts saved for the last line of `npm test`. */
module.exports = class CountingReporter extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () =>
      writeFileSync(process.env.SIDECADE_COUNTS, JSON.stringify(this.stats)),
    );
  }
};
