import type { CodePlace, Group } from '../Reading';
import { holdsStatements, spanOf, upToStatement, type Node } from './syntax/Node';
import { holderOf } from './Uses';

export interface Found {
  readonly place: CodePlace;
  readonly node: Node;
}

interface Run {
  readonly members: Found[];
  list?: Node;
}

/** Joins neighbours that lie in one list and have one name, but for a number at its end. */
export function withGroups(found: readonly Found[]): CodePlace[] {
  const runs: Run[] = [];
  for (const each of found) {
    const run = runs.at(-1);
    const list = run && sharedList(run.members.at(-1)!, each);
    if (list && (run.list ?? list) === list) Object.assign(run, { list }).members.push(each);
    else runs.push({ members: [each] });
  }
  return runs.flatMap((run) => {
    const group = groupOf(run);
    return run.members.map(({ place }) => (group ? { ...place, group } : place));
  });
}

function groupOf({ members, list: shared }: Run): Group | undefined {
  const [first, last] = [members[0]!, members.at(-1)!];
  const { parent } = first.node;
  const list =
    shared ?? (parent?.items.length === 1 && /^[[{]$/.test(parent.text) ? parent : undefined);
  if (!list) return undefined;
  const isWhole = !holdsStatements(list) && list.items.length === members.length;
  const ends = [first, last].flatMap(({ node, place }) => [
    place,
    upToStatement(node).find((each) => each.parent === list) ?? place,
  ]);
  const name = first.place.name === last.place.name ? first.place.name : stemOf(first.place);
  return { ...spanOf(isWhole ? [list] : ends), ...(name && { name }) };
}

/** The list in which both lie, if they are frames of one animation. */
function sharedList(a: Found, b: Found): Node | undefined {
  const areFrames = a.place.frames.length === 1 && b.place.frames.length === 1;
  if (
    !areFrames ||
    stemOf(a.place) !== stemOf(b.place) ||
    a.place.paths.join() !== b.place.paths.join()
  )
    return undefined;
  const others = listsAround(b.node);
  const list = listsAround(a.node).find((each) => others.includes(each));
  return list && holdsStatements(list) && a.place.name === b.place.name && !isCollected(b.node)
    ? undefined
    : list;
}

function listsAround(node: Node): (Node | undefined)[] {
  return upToStatement(node).map(({ parent }) => parent);
}

/** A variable that is set again and again holds no animation, and nor do calls that only draw. */
function isCollected(node: Node): boolean {
  const { kind, text, head, items } = upToStatement(node).at(-1)!;
  if (kind === 'call') return holderOf(node) !== undefined || items[0]?.kind === 'string';
  return (
    kind !== 'binding' || text !== '=' || head?.kind === 'index' || head?.head?.kind === 'index'
  );
}

function stemOf({ name = '' }: CodePlace): string {
  return name.slice(0, 200).replace(/[-_ ./]?\d*(?:\.\w{3})?$/, '');
}
