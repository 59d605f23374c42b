export interface Row {
  measure: string;
  sidecade: string | number;
  bare?: string | number;
  /** Absent where a figure is only for information. */
  target?: string;
  met?: boolean;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function ms(time: number): string {
  return `${time.toFixed(time < 2 ? 2 : time < 100 ? 1 : 0)} ms`;
}

export function noneOf(measure: string, count: number, bare?: number): Row {
  return { measure, sidecade: count, bare, target: 'none', met: count === 0 };
}

/** A time as a multiple of the bare extension's, which may be `limit` at most. */
export function ratioOf(measure: string, time: number, bare: number, limit?: number): Row {
  return {
    measure,
    sidecade: `${ms(time)}, ${(time / bare).toFixed(2)}×`,
    bare: ms(bare),
    ...(limit && { target: `${limit}×`, met: time <= limit * bare }),
  };
}

/** How a time grows with the size of the work, which the bare extension has no figure for. */
export function growthOf(measure: string, large: number, small: number, limit: number): Row {
  const sidecade = `${ms(large)} to ${ms(small)}, ${(large / small).toFixed(2)}×`;
  return { measure, sidecade, target: `${limit}×`, met: large <= limit * small };
}

/** In Markdown, to paste into docs/performance.md. */
export function printTable(rows: Row[]): void {
  const lines = [
    ['Measure', 'Sidecade', 'Bare', 'Target', 'Result'],
    ...rows.map(({ measure, sidecade, bare = '', target = '', met }) =>
      [measure, sidecade, bare, target, target && (met ? 'met' : 'MISSED')].map(String),
    ),
  ];
  const widths = lines[0].map((_, at) => Math.max(...lines.map((line) => line[at].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of lines) {
    console.log(`| ${line.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`);
  }
}
