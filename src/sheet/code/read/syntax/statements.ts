import { makeNode, nameOf, numberNode, spanOf, type Node } from './Node';

/** `a += 2` and `a++` become `a = a + 2` and `a = a + 1`. A declared type moves to the name. */
export function bind(given: Node, operator: string, value = numberNode(1, given)): Node {
  let target = given;
  // SDL_Texture* sheet
  while (target.kind === 'operation' && /^[*&]$/.test(target.text)) {
    target = Object.assign(target.items.at(-1)!, { type: nameOf(target.items[0]) });
  }
  const span = spanOf([target, value]);
  // var size: int = 16
  if (operator === ':' && value.kind === 'binding' && value.text === '=') {
    target.type += ` ${nameOf(value)}`;
    return makeNode('binding', '=', span, value.items, target);
  }
  if (!/^[-+*/%]/.test(operator)) {
    return makeNode(
      'binding',
      operator.includes('=') && operator !== '=>' ? '=' : ':',
      span,
      [value],
      target,
    );
  }
  const changed = makeNode('operation', operator[0]!, span, [{ ...target }, value]);
  return Object.assign(makeNode('binding', '=', span, [changed], target), { type: 'change' });
}

/** Among statements, joins `a, b = 1, 2` into two bindings, and `a = 1, 2` into one of a list. */
export function withTuples(items: readonly Node[]): Node[] {
  const lines: Node[][] = [];
  for (const item of items) {
    if (item.startsLine || lines.length === 0) lines.push([item]);
    else lines.at(-1)!.push(item);
  }
  return lines.flatMap((line) => {
    const at = line.findIndex(({ kind }) => kind === 'binding');
    const binding = line[at];
    if (
      !binding ||
      line.length === 1 ||
      line.findLast(({ kind }) => kind === 'binding') !== binding
    )
      return line;
    const [before, values] = [line.slice(0, at), [binding.items[0]!, ...line.slice(at + 1)]];
    const isSeveral = at > 0 && binding.text === '=' && before.every(({ kind }) => kind === 'name');
    if (isSeveral) {
      return [...before, binding.head!].map((target, index) => {
        const part = makeNode('index', '[', binding, [numberNode(index, binding)], values[0]);
        target.type = line[0]!.type;
        return bind(target, '=', values.length > 1 ? (values[index] ?? part) : part);
      });
    }
    if (values.length === 1) return line;
    const tuple = bind(binding.head!, binding.text, makeNode('list', '', spanOf(values), values));
    return [...before, Object.assign(tuple, { startsLine: binding.startsLine })];
  });
}
