import {
  fieldNode,
  makeNode,
  nameOf,
  nodesIn,
  spanOf,
  stringNode,
  valueOf,
  type Node,
} from './Node';
import { parseCode } from './code/parseCode';

const KEPT = /^(?:name|path|atlas|texture|region|region_rect|[hv]frames|texture_region_size)$/;

/** Each `[section]` with its properties as one record, its texture as a path and its animation as its name. */
export function parseGodotScene(text: string): Node[] {
  const sections: Node[][] = [];
  for (const item of parseCode(text, 'godot')) {
    if (item.kind === 'list') sections.push([...item.items]);
    else sections.at(-1)?.push(item);
  }
  const files = sections.filter(([kind]) => kind && /ext_resource/.test(`${kind.head?.type}`));
  const paths = new Map(files.map((fields) => [idOf(field(fields, 'id')), field(fields, 'path')]));
  const animations = animationsIn(sections);
  return sections
    .filter((fields) => fields.length > 0)
    .map((fields) => {
      // A node without a type inherits from another scene, which may enable the region.
      const isWhole =
        /^Sprite/.test(field(fields, 'type')?.text ?? '') &&
        field(fields, 'region_enabled')?.text !== 'true';
      const kept = fields.flatMap((each) => {
        const [key, value] = [nameOf(each), valueOf(each)];
        if (!KEPT.test(key) || (key === 'region_rect' && isWhole)) return [];
        const path = nameOf(value) === 'ExtResource' && paths.get(idOf(value.items[0]));
        return path ? fieldNode(key, stringNode(path.text, value), each) : each;
      });
      const name = animations.get(idOf(field(fields, 'id')));
      if (name) kept.push(fieldNode('name', stringNode(name, fields[0]!)));
      return makeNode('list', '[', spanOf(fields), kept);
    });
}

/** The first animation that plays each sub-resource. */
function animationsIn(sections: readonly Node[][]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { items } of sections.flatMap((fields) => field(fields, 'animations')?.items ?? [])) {
    const [name, frames] = [field(items, 'name'), field(items, 'frames')];
    for (const node of name && frames ? nodesIn(frames) : []) {
      const id = node.kind === 'call' ? idOf(node.items[0]) : '';
      if (id && !names.has(id)) names.set(id, name!.text);
    }
  }
  return names;
}

function field(fields: readonly Node[], key: string): Node | undefined {
  return fields.find((each) => each.kind === 'binding' && nameOf(each) === key)?.items[0];
}

/** Godot 3 numbers its resources, and Godot 4 names them. */
function idOf(node: Node | undefined): string {
  return node?.kind === 'number' ? `${node.value}` : (node?.text ?? '');
}
