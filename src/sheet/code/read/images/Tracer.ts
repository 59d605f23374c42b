import { distinctiveWords } from '../../find/names';
import type { CodePlace, Load } from '../../Reading';
import {
  addTo,
  contains,
  countBefore,
  enclosing,
  isSelf,
  nameOf,
  nodesIn,
  upToStatement,
  valueOf,
  type Node,
} from '../syntax/Node';
import type { Text } from '../Text';
import { definitionOf } from '../values/definitions';
import { Evaluation } from '../values/Evaluation';
import type { Choices } from '../values/Resolution';
import { findContentNames } from './contentNames';
import { IMAGE_NAME, keepersOf, pathIn } from './loads';

export type Trace = Pick<CodePlace, 'paths' | 'imageNames'>;

export const NO_TRACE: Trace = { paths: [], imageNames: [] };
const MOST_SOURCES = 12;
const LOCATION = /(?:path|url|src|file|filename|key)$/i;
const SETS_IMAGE = /^(?:(?:\w+_)?set_?(?:texture|image)|texture|atlas)$/i;
const DEEPEST = 4;

export function isEmpty({ paths, imageNames }: Trace): boolean {
  return paths.length + imageNames.length === 0;
}

/** Follows an expression back to where its image is loaded, or to the name that another file must know. */
export class Tracer {
  readonly loads: Load[] = [];
  private readonly paths = new Map<Node, string>();
  /** What goes into each variable or key: paths, and the arguments of `setTexture`. */
  private readonly inputs = new Map<string, Node[]>();

  constructor(private readonly text: Text) {
    const content = findContentNames(text);
    for (const node of text.nodes) {
      const path = node.kind === 'string' ? pathIn(node, text, content.has(node)) : undefined;
      if (path) {
        const names = keepersOf(node, text);
        this.paths.set(node, path);
        this.loads.push({ path, names });
        for (const name of names) addTo(this.inputs, name, node);
      } else if (node.items.length > 0 && SETS_IMAGE.test(node.head?.text ?? '')) {
        // sprite.setTexture(sheet), sprite.texture = sheet, sfSprite_setTexture(sprite, sheet)
        const [owner, image] = node.head!.head ? [node.head!.head, node.items[0]] : node.items;
        if (image && !isSelf(owner)) addTo(this.inputs, nameOf(owner), image);
      }
    }
  }

  isPath(node: Node): boolean {
    return this.paths.has(node);
  }

  inputsOf(name: string): readonly Node[] {
    return (name && this.inputs.get(name)) || [];
  }

  trace(expressions: readonly Node[], choices: Choices, depth = 0): Trace {
    if (depth > DEEPEST || !this.text.spend()) return NO_TRACE;
    const traces = expressions
      .slice(0, MOST_SOURCES)
      .map((each) => this.traceOne(each, choices, depth));
    const paths = [...new Set(traces.flatMap((each) => each.paths))];
    const imageNames =
      paths.length > 0 ? [] : [...new Set(traces.flatMap((each) => each.imageNames))];
    return { paths, imageNames };
  }

  private traceOne(expression: Node, choices: Choices, depth: number): Trace {
    const nodes = nodesIn(expression, 16);
    const paths = nodes.flatMap((node) => this.paths.get(node) ?? []);
    if (paths.length > 0) return { paths, imageNames: [] };
    // Storage.GetHeroSheet()
    const isGetter = expression.kind === 'call' && expression.items.length === 0;
    const gotten = isGetter ? /^get_?(.+)/i.exec(nameOf(expression))?.[1] : undefined;
    if (gotten && IMAGE_NAME.test(gotten) && distinctiveWords(gotten).length > 0) {
      return { paths: [], imageNames: [gotten] };
    }
    // A key says more than the collection that it is looked up in.
    const keys = nodes.filter(({ kind, text }) => kind === 'string' && text);
    const isVariable = (node: Node): boolean =>
      node.kind === 'name' &&
      !isSelf(node) &&
      !(node.parent?.kind === 'call' && node.parent.head === node);
    for (const part of keys.length > 0 ? keys : nodes.filter(isVariable)) {
      const sources = this.sourcesOf(part, choices);
      const trace = this.trace(
        sources?.filter((source) => !contains(source, part)) ?? [],
        choices,
        depth + 1,
      );
      if (!isEmpty(trace)) return trace;
      // In `hero.path`, the owner says which image it is.
      const isNamed =
        part === expression || (part.parent === expression && LOCATION.test(expression.text));
      const isImage =
        (isNamed && !LOCATION.test(part.text)) ||
        part.kind === 'string' ||
        IMAGE_NAME.test(part.text);
      if (!sources && isImage && !/^(?:null|nullptr|nil|none)$/i.test(part.text))
        return { paths: [], imageNames: [part.text.replace(/^.*\/([^/]*)\.tres$/, '$1')] };
    }
    return NO_TRACE;
  }

  /** Undefined if the text does not say. A parameter's name means nothing to another file. */
  private sourcesOf(part: Node, choices: Choices): readonly Node[] | undefined {
    const isOwn = part.kind === 'name' && (!part.head || isSelf(part.head));
    const definition = isOwn ? definitionOf(part, this.text.scopes) : undefined;
    if (definition?.variable) return [new Evaluation(this.text, choices).resolve(part)];
    const inputs = this.inputsOf(part.text);
    if (inputs.length > 0) return nearest(inputs, part);
    if (!definition) return undefined;
    const { node, changes } = definition;
    return [node, ...changes].flatMap((each) =>
      each.kind === 'call' ? each.items : valueOf(each),
    );
  }
}

/** Of a name's inputs: the last before it in its function, or else those of its class, or else all. */
function nearest(inputs: readonly Node[], use: Node): readonly Node[] {
  const before = inputs[countBefore(inputs, use.start) - 1];
  const isOneOfMany =
    before && upToStatement(before).some(({ kind, text }) => kind === 'list' || text === '{');
  if (before && !isOneOfMany && enclosing(before, 'function') === enclosing(use, 'function'))
    return [before];
  const owner = enclosing(use, 'class');
  const own = owner
    ? inputs.slice(countBefore(inputs, owner.start), countBefore(inputs, owner.end))
    : [];
  return own.length > 0 ? own : inputs;
}
