const FUNCTIONS = new Map<string, (...numbers: number[]) => number>([
  ...'int short long trunc static_cast toint32 parseint'
    .split(' ')
    .map((name) => [name, Math.trunc] as const),
  ...'float double unsigned number'.split(' ').map((name) => [name, Number] as const),
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['round', Math.round],
  ['abs', Math.abs],
]);

export function functionNamed(name: string): ((...numbers: number[]) => number) | undefined {
  return FUNCTIONS.get(name.toLowerCase());
}

/** NaN for what is no arithmetic. A comparison gives 1 or 0. */
export function calculate(operator: string, a: number, b: number): number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return a / b;
    case '//':
      return Math.floor(a / b);
    case '%':
      return a % b;
    case '<<':
      return a * 2 ** b;
    case '|':
      return b === 0 ? Math.trunc(a) : NaN;
    default:
      return Number.isNaN(a + b)
        ? NaN
        : Number({ '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b, '!=': a !== b }[operator]);
  }
}

/** Rounds off the floating-point error from a change of units. */
export function roundOff(number: number): number {
  return Number(number.toFixed(6));
}
