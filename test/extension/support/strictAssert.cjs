// Stands for node:assert/strict in the test bundle, since the web worker host has no Node.
module.exports = require('assert/').strict;
