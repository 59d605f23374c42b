// npm run bench [-- PART]: what Sidecade costs a real VS Code. docs/performance.md has the method.
import { cpus, loadavg } from 'node:os';
import { main } from '../scripts/lib/processes.mjs';
import { measureCode } from './workbench/code';
import { measureCompanion } from './workbench/companion';
import { COST_MEASURES, measureCost } from './workbench/cost';
import { printTable, type Row } from './workbench/report';
import { measureCommands, measureLeaks } from './workbench/stress';

const parts = {
  cost: measureCost,
  code: measureCode,
  companion: measureCompanion,
  stress: measureStress,
};

/** Pieces of the parts, to run alone. */
const pieces = {
  ...Object.fromEntries(
    Object.entries(COST_MEASURES).map(([name, measure]) => [name, () => measureCost([measure])]),
  ),
  commands: measureCommands,
  leaks: measureLeaks,
};

async function* measureStress(): AsyncGenerator<Row> {
  yield* measureCommands();
  yield* measureLeaks();
}

main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  const known = { ...parts, ...pieces };
  const unknown = names.find((name) => !Object.hasOwn(known, name));
  if (unknown) throw new Error(`The parts are ${Object.keys(known).join(', ')}, not "${unknown}".`);

  console.log(
    `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)} at the start`,
  );
  for (const name of names) {
    console.log(`\n${name}\n`);
    const start = Date.now();
    const rows: Row[] = [];
    try {
      for await (const row of known[name]()) {
        rows.push(row);
        console.error(`${row.measure}: ${row.sidecade}`);
      }
    } finally {
      console.log();
      printTable(rows);
    }
    console.log(`\nTook ${Math.round((Date.now() - start) / 1000)} s.`);
    if (rows.some(({ met }) => met === false)) process.exitCode = 1;
  }
});
