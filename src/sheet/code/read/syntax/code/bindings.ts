import { makeNode, nameOf, numberNode, spanOf, valueOf, type Node } from '../Node';

/** `a += 2` and `a++` become `a = a + 2` and `a = a + 1`. A declared type moves to the name. */
export function bind(given: Node, operator: string, value = numberNode(1, given)): Node {
  let target = given;
  // SDL_Texture* sheet
  while (target.kind === 'operation' && /^[*&]$/.test(target.text)) {
    target = Object.assign(target.items.at(-1)!, { type: ` ${nameOf(target.items[0])}` });
  }
  const span = spanOf([target, value]);
  // var size: int = 16
  if (operator === ':' && value.kind === 'binding' && value.text === '=') {
    target.type += ` ${nameOf(value)}${value.head!.type}`;
    return makeNode('binding', '=', span, value.items, target);
  }
  if (/^[-+*/%]/.test(operator)) {
    const sum = makeNode('operation', operator[0]!, span, [{ ...target }, value]);
    return makeNode('binding', '=', span, [sum], target);
  }
  return makeNode('binding', operator.endsWith('=') ? '=' : ':', span, [value], target);
}

/** Among statements, joins `a, b = 1, 2` into two bindings, and `a = 1, 2` into one of a list. */
export function withTuples(items: readonly Node[]): Node[] {
  const lines: Node[][] = [];
  for (const item of items) {
    if (item.startsLine || lines.length === 0) lines.push([item]);
    else lines.at(-1)!.push(item);
  }
  return lines.flatMap((line) => {
    const [binding, other] = line.filter(({ kind }) => kind === 'binding');
    if (!binding || other || line.length === 1) return line;
    const at = line.indexOf(binding);
    const [before, values] = [line.slice(0, at), [valueOf(binding), ...line.slice(at + 1)]];
    if (at > 0 && binding.text === '=' && before.every(({ kind }) => kind === 'name')) {
      return [...before, binding.head!].map((target, index) => {
        const value = (values.length > 1 && values[index]) || elementOf(values[0]!, index);
        return bind(Object.assign(target, { type: line[0]!.type }), '=', value);
      });
    }
    if (values.length === 1) return line;
    const tuple = bind(binding.head!, binding.text, makeNode('list', '', spanOf(values), values));
    return [...before, Object.assign(tuple, { startsLine: binding.startsLine })];
  });
}

/** JavaScript's `const { x, y: top } = frame` and `const [x, y] = corner`, as one binding each. */
export function withoutPatterns(item: Node): Node[] {
  const { head: pattern } = item;
  if (item.kind !== 'binding' || !/^(?:const|let|var)$/.test(pattern?.head?.text ?? ''))
    return [item];
  const whole = valueOf(item);
  const parts = pattern!.items.slice(0, 16).map((part, index) => {
    const target = Object.assign(part.text === ':' ? valueOf(part) : (part.head ?? part), {
      type: ' const',
    });
    return bind(
      target,
      '=',
      pattern!.kind === 'index'
        ? elementOf(whole, index)
        : makeNode('name', nameOf(part), whole, [], whole),
    );
  });
  return parts;
}

function elementOf(list: Node, index: number): Node {
  return makeNode('index', '[', list, [numberNode(index, list)], list);
}
