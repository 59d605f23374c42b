// npm run bench [-- PART]: what Sidecade costs a real VS Code. docs/performance.md has the method.
import { cpus, loadavg } from 'node:os';
import { main } from '../scripts/lib/processes.mjs';
import { measureCode } from './workbench/code';
import { measureCost } from './workbench/cost';
import { printTable, type Row } from './workbench/report';
import { measureStress } from './workbench/stress';

const parts = { cost: measureCost, code: measureCode, stress: measureStress };

main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`The parts are ${Object.keys(parts).join(', ')}, not "${unknown}".`);

  console.log(
    `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)} at the start`,
  );
  for (const name of names) {
    console.log(`\n${name}\n`);
    const start = Date.now();
    const rows: Row[] = [];
    try {
      for await (const row of parts[name]()) {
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
