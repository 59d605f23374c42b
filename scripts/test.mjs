// npm test: the checks and the three layers of tests.
// npm test -- [LAYER] [FILES] [MOCHA OPTIONS]: just those tests.
import { installDependencies } from './lib/dependencies.mjs';
import { main } from './lib/processes.mjs';
import { runSideBySide } from './lib/sideBySide.mjs';
import { selectTests } from './lib/testSelection.mjs';
import { summarize } from './lib/testSummary.mjs';

main(async () => {
  const selection = selectTests(process.argv.slice(2));
  installDependencies();
  const { plainSteps, vsCodeLanes } = await import('./lib/testSteps.mjs');

  const unprepared = [];
  const [shortLane = [], ...otherLanes] = await vsCodeLanes(selection).catch((error) => {
    console.error(error.message.trim());
    unprepared.push({ name: 'preparing VS Code', succeeded: false, seconds: 0 });
    return [];
  });
  // The shorter lane gives way to the longer one, so that on two cores both end at about one time.
  const niceness = otherLanes.length > 0 ? 7 : 0;
  const firstLane = [...plainSteps(selection), ...shortLane].map((step) => ({ ...step, niceness }));
  const results = await runSideBySide([firstLane, ...otherLanes]);

  const { text, failed } = summarize([...results, ...unprepared], selection.isNarrowed);
  console.log(`\n${text}`);
  process.exitCode = failed > 0 ? 1 : 0;
});
