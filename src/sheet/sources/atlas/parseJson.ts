import { printParseErrorCode, visit } from 'jsonc-parser/lib/esm/main.js';

export type JsonObject = Record<string, unknown>;

export interface ParsedJson {
  /** As much as could be read. */
  readonly value: unknown;
  readonly problem?: { readonly message: string; readonly isCutShort: boolean };
}

/** An object's members in the file's order, with any that share a key. */
class Members {
  readonly entries: [string, unknown][] = [];
}

const MAX_DEPTH = 64;

/**
 * Reads JSON with comments and trailing commas. The top-level objects named in `ordered` keep
 * their order for `membersOf`, whereas a plain object sorts keys such as "10" and "2".
 */
export function parseJson(text: string, ordered: readonly string[]): ParsedJson {
  const root: unknown[] = [];
  const open: (unknown[] | JsonObject | Members)[] = [root];
  let key = '';
  let isCutShort = false;

  const add = (value: unknown): void => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else if (parent instanceof Members) parent.entries.push([key, value]);
    else if (key !== '__proto__') parent[key] = value;
  };
  const begin = (container: (typeof open)[number]): void => {
    if (open.length > MAX_DEPTH) throw new Error('The JSON is nested too deeply.');
    add(container);
    open.push(container);
  };

  try {
    visit(
      text,
      {
        onObjectBegin: () => begin(open.length === 2 && ordered.includes(key) ? new Members() : {}),
        onArrayBegin: () => begin([]),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onObjectProperty: (name) => void (key = name),
        onLiteralValue: add,
        onError: (code, offset, length, line, column) => {
          const name = printParseErrorCode(code);
          isCutShort = name !== 'EndOfFileExpected' && offset + length >= text.trimEnd().length;
          const cause = name.replace(/\B[A-Z]/g, ' $&');
          throw new Error(
            isCutShort
              ? `The JSON is cut short at line ${line + 1}: it is damaged, or still being written.`
              : `The JSON is damaged at line ${line + 1}, column ${column + 1}: ${cause.toLowerCase()}.`,
          );
        },
      },
      { allowTrailingComma: true },
    );
    return { value: root[0] };
  } catch (error) {
    return { value: root[0], problem: { message: (error as Error).message, isCutShort } };
  }
}

export function membersOf(value: unknown): [string, unknown][] {
  if (value instanceof Members) return value.entries;
  return isObject(value) ? Object.entries(value) : [];
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
