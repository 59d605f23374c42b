import 'mocha/mocha.js';
import * as vscode from 'vscode';
import { checkEnvironment } from './checkEnvironment';
import { environment, machineUri, settings } from './environment';

const causes: string[] = [];

/** Mocha's own reporters write to a terminal or a document, and an extension host has neither. */
function report(runner: Mocha.Runner): void {
  const indent = (item: Mocha.Suite | Mocha.Runnable) => '  '.repeat(item.titlePath().length);
  runner.on('suite', (suite) => suite.root || console.log(indent(suite) + suite.title));
  runner.on('pass', (test) =>
    console.log(
      `${indent(test)}✔ ${test.title}${test.duration > 1000 ? ` (${test.duration}ms)` : ''}`,
    ),
  );
  runner.on('fail', (test, { message, stack = '' }) => {
    const cause = stack.includes(message) ? stack : `${message}\n${stack}`;
    const number = causes.push(`${test.fullTitle()}\n${cause}`);
    console.log(`${indent(test)}${number}) ${test.title}`);
  });
  runner.on('end', () => causes.forEach((cause, at) => console.log(`${at + 1}) ${cause}\n`)));
}

function keepMarked(suite: Mocha.Suite, mark: string): void {
  suite.tests = suite.tests.filter((test) => test.fullTitle().includes(mark));
  for (const inner of suite.suites) keepMarked(inner, mark);
}

/** Runs the tests that `loadTests` declares, saves their counts, and rejects if any failed. */
export async function runSuite(loadTests: () => void): Promise<void> {
  checkEnvironment();
  mocha.setup({
    ui: 'bdd',
    reporter: report as unknown as Mocha.ReporterConstructor,
    forbidOnly: true,
    forbidPending: true,
    ...settings.mocha,
  });
  loadTests();
  if (environment.mark) {
    const declared = mocha.suite.total();
    keepMarked(mocha.suite, environment.mark);
    console.log(`${mocha.suite.total()} of ${declared} tests are marked ${environment.mark}`);
  }
  const { passes, failures } = await new Promise<Mocha.Stats>((resolve) => {
    // The browser build's own `run` reads the page's address, which the Node host lacks.
    const runner = Mocha.prototype.run.call(mocha, () => resolve(runner.stats));
  });
  const counts = new TextEncoder().encode(JSON.stringify({ passes, failures, causes }));
  await vscode.workspace.fs.writeFile(machineUri(settings.counts), counts);
  if (failures > 0) throw new Error(`${failures} failing`);
}
