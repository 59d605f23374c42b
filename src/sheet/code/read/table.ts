import type { Entry } from './outline';

/** Where the first line names columns, as in `name,w,h,x,y`, gives each cell its column's name as key. */
export function withColumnKeys(entries: readonly Entry[]): readonly Entry[] {
  const headingLength = entries.findIndex(({ startsLine }, index) => startsLine && index > 0);
  const heading = entries.slice(0, Math.max(0, headingLength));
  const columns = heading.flatMap(({ text }) => text.toLowerCase().split(' '));
  const isTable = columns.includes('x') && columns.includes('y');
  if (!isTable || heading.some((entry) => entry.key || entry.entries)) return entries;

  let column = 0;
  return entries.slice(headingLength).map((entry) => {
    column = entry.startsLine ? 0 : column + 1;
    return { ...entry, key: entry.key || (columns[column] ?? '') };
  });
}
