import type { CodePlace, Load } from '../Reading';
import { Fields } from './idioms/Fields';
import { imageIn, signatureOf } from './idioms/signatures';
import {
  addTo,
  contains,
  countBefore,
  enclosing,
  holdsStatements,
  isSelf,
  nameOf,
  nodesIn,
  upToStatement,
  valueOf,
  type Node,
} from './syntax/Node';
import type { Text } from './Text';
import { holderOf, type Use } from './Uses';
import { Evaluation, type Choices } from './values/Evaluation';

type Trace = Pick<CodePlace, 'paths' | 'imageNames'>;

const EXTENSION = /\.(?:png|gif|jpe?g|bmp|webp)(?:\?.*)?$/i;
const IMAGE_NAME = /tex(?!t\b|t[^u])|sheet|image|img|atlas|bitmap|gfx|tileset|sprites?$/i;
const PROPERTY = /^(?:src|source|texture|image|atlas|path|url|file)$/i;

/** The images that a text names, and which of them an expression stands for. */
export class Images {
  readonly loads: Load[] = [];
  private readonly paths = new Map<Node, string>();
  /** What goes into each variable or key: paths, and the arguments of `setTexture`. */
  private readonly inputs = new Map<string, Node[]>();
  private readonly inRecord = new Map<Node, Node[]>();

  constructor(private readonly text: Text) {
    for (const node of text.nodes) {
      const path = node.kind === 'string' ? pathIn(node, text) : undefined;
      if (path) {
        const names = namesOf(node, text);
        this.paths.set(node, path);
        this.loads.push({ path, names });
        for (const name of names) addTo(this.inputs, name, node);
      } else if (
        node.kind === 'call' &&
        /^set_?(?:texture|image)$/i.test(nameOf(node)) &&
        node.items[0]
      ) {
        addTo(this.inputs, nameOf(node.head?.head), node.items[0]);
      }
    }
  }

  /** From the nearest evidence that gives any: the engine's call, what stands beside it, the calls that take it. */
  find(node: Node, image: Node | undefined, uses: readonly Use[], choices: Choices): Trace {
    const drawn = uses.flatMap(({ call }) => {
      const signature = signatureOf(call, this.text);
      return (signature && imageIn(call, signature)) ?? [];
    });
    const beside = (call: Node): Node[] =>
      [...call.items.slice(0, 12), call.head?.head].flatMap((each) =>
        each && !contains(each, node) && this.mayBeImage(each) ? each : [],
      );
    const tiers = [
      () => (image ? [image] : []),
      () => drawn,
      () => (node.kind === 'call' ? beside(node) : []),
      () => this.besideInRecords(node),
      () => uses.flatMap(({ call }) => beside(call)),
      () =>
        this.inputs.get(
          node.kind === 'binding' ? nameOf(node.head?.head) : nameOf(holderOf(node)?.head),
        ) ?? [],
    ];
    const imageNames = new Set<string>();
    for (const tier of tiers) {
      const paths = new Set<string>();
      for (const each of tier().slice(0, 12)) this.trace(each, choices, paths, imageNames, 0);
      if (paths.size > 0) return { paths: [...paths], imageNames: [] };
      if (imageNames.size > 0) break;
    }
    return { paths: [], imageNames: [...imageNames] };
  }

  private mayBeImage(node: Node): boolean {
    const value = valueOf(node);
    if (
      value.kind === 'number' ||
      (value.kind === 'operation' && !EXTENSION.test(value.items.at(-1)!.text))
    )
      return false;
    if (value.kind === 'string') return this.paths.has(value) || this.inputs.has(value.text);
    const name = nameOf(value);
    return (
      (IMAGE_NAME.test(name) && !/rect|region|width|height/i.test(name)) ||
      this.inputs.has(name) ||
      (value.kind !== 'list' && nodesIn(value, 8).some((each) => this.paths.has(each)))
    );
  }

  /** The image fields of the records around it, or of their `meta`. */
  private besideInRecords(node: Node): Node[] {
    for (const record of [...upToStatement(node), this.text.root]) {
      if (
        record.kind !== 'list' &&
        (record !== this.text.root || !/^(?:yaml|plain|xml)$/.test(this.text.language))
      )
        continue;
      if (!this.inRecord.has(record)) {
        const fields = record.items.filter(({ kind }) => kind === 'binding');
        const nested = fields.flatMap((field) =>
          /^(?:meta|metadata|image|texture)$/i.test(nameOf(field)) ? valueOf(field).items : [],
        );
        const isImage = (field: Node): boolean =>
          (this.paths.has(valueOf(field)) && !/^(?:name|filename|id|n)$/.test(nameOf(field))) ||
          (/^(?:image|img|texture|(?:sprite)?sheet|atlas|tileset)$/i.test(nameOf(field)) &&
            !/^(?:list|number)$/.test(valueOf(field).kind) &&
            !contains(field, node));
        this.inRecord.set(record, [...fields, ...nested].filter(isImage).map(valueOf));
      }
      const found = this.inRecord.get(record)!;
      if (found.length > 0) return found;
    }
    return [];
  }

  private trace(
    expression: Node,
    choices: Choices,
    paths: Set<string>,
    names: Set<string>,
    depth: number,
  ): void {
    if (depth > 4 || !this.text.spend()) return;
    const parts = nodesIn(expression, 16).filter(
      ({ kind }) => kind === 'string' || kind === 'name',
    );
    const written = parts.flatMap((part) => this.paths.get(part) ?? []);
    for (const path of written) paths.add(path);
    if (written.length > 0) return;

    // A key says more than the collection that it is looked up in.
    const keys = parts.filter(({ kind }) => kind === 'string');
    const variables = parts.filter(
      (part) => !isSelf(part) && !(part.parent?.kind === 'call' && part.parent.head === part),
    );
    for (const part of keys.length > 0 ? keys : variables) {
      const definition =
        part.kind === 'name' && (!part.head || isSelf(part.head))
          ? this.text.scopes.find(part)
          : undefined;
      const inputs = definition?.variable
        ? []
        : this.nearest(this.inputs.get(part.text) ?? [], part);
      const value = definition?.variable
        ? new Evaluation(this.text, choices).resolve(part)
        : definition?.node;
      const sources =
        inputs.length > 0
          ? inputs
          : value && value !== part && value.kind !== 'number'
            ? value.kind === 'call' && definition?.node === value
              ? value.items
              : [valueOf(value)]
            : [];
      const known = paths.size + names.size;
      for (const source of sources.slice(0, 12))
        if (!contains(source, part)) this.trace(source, choices, paths, names, depth + 1);
      if (paths.size + names.size > known) return;
      const isOwn = part === parts[0] || part.kind === 'string' || IMAGE_NAME.test(part.text);
      if (
        isOwn &&
        !definition?.variable &&
        sources.length === 0 &&
        !/^(?:null|nil|None|NULL|nullptr|)$/.test(part.text)
      )
        return void names.add(part.text);
    }
  }

  /** Of a name's inputs: the last before it in its function, or else those of its class, or else all. */
  private nearest(inputs: readonly Node[], use: Node): readonly Node[] {
    const before = inputs[countBefore(inputs, use.start) - 1];
    const isList =
      before && upToStatement(before).some(({ kind, text }) => kind === 'list' || text === '{');
    if (before && !isList && enclosing(before, 'function') === enclosing(use, 'function'))
      return [before];
    const owner = enclosing(use, 'class');
    const own = inputs.slice(0, 200).filter((input) => owner && contains(owner, input));
    return own.length > 0 ? own : inputs;
  }
}

/** The known end of a path. MonoGame's content has no extension. */
function pathIn(string: Node, text: Text): string | undefined {
  const { parent } = string;
  const isContent =
    parent?.kind === 'call' && /^Load$/.test(nameOf(parent)) && /Texture2D/.test(parent.type);
  if (string.text.length > 300 || (!isContent && !EXTENSION.test(string.text))) return undefined;
  // A key of an atlas names a frame.
  if (
    parent?.kind === 'binding' &&
    (parent.head === string ||
      (/^(?:name|filename|n)$/.test(nameOf(parent)) &&
        new Fields(text, parent.parent?.items.slice(0, 16)).get('x', 'frame')))
  )
    return undefined;
  const written = string.text.replace(/\?.*/, '').replace(/\\+/g, '/');
  const known = written.replace(/^.*(?:[}*]|%\w)[^/]*(?:\/|$)/, '');
  // os.path.join('art', 'hero.png')
  const siblings =
    parent?.kind === 'call' && /^(?:join|combine)$/i.test(nameOf(parent)) ? parent.items : [string];
  const folders = siblings.slice(
    siblings.findLastIndex(({ kind }) => kind !== 'string') + 1,
    siblings.indexOf(string),
  );
  const isOnlyEnd = /^[._-]\w*(?:\.\w+)?$/.test(known) && !known.startsWith('./');
  return known && !isOnlyEnd
    ? [...folders.map((folder) => folder.text), known].join('/')
    : undefined;
}

/** The variables and keys under which an image is kept. */
function namesOf(path: Node, text: Text): string[] {
  const names: string[] = [];
  for (const node of upToStatement(path).slice(1)) {
    if (node.kind === 'binding') {
      const name = nameOf(node);
      const record =
        node.parent && !holdsStatements(node.parent)
          ? new Fields(text, node.parent.items.slice(0, 16))
          : undefined;
      const id = PROPERTY.test(name)
        ? record?.get('id', 'key', 'name', 'alias')?.items[0]
        : undefined;
      const object = PROPERTY.test(name) && !isSelf(node.head?.head) ? node.head?.head : undefined;
      names.push(nameOf(id ?? object ?? node));
      if (!PROPERTY.test(name) || id) break;
    } else if (node.kind === 'call' && node.text === '(') {
      const others = node.items.slice(0, 4).filter((item) => !contains(item, path));
      const isJoin = /^(?:join|combine)$/i.test(nameOf(node));
      names.push(
        ...others
          .filter(
            ({ kind, text }) =>
              !isJoin &&
              (kind === 'string' ||
                (kind === 'name' && (IMAGE_NAME.test(text) || /^[A-Z_]+$/.test(text)))),
          )
          .map(nameOf),
      );
      const isStatement =
        (node.parent && holdsStatements(node.parent)) ||
        (node.parent?.text === '(' && node.parent.kind === 'list');
      if (isStatement && others.length === 0)
        names.push(nameOf(node.head?.head ?? (node.head?.type ? node.head : undefined)));
    }
  }
  return [...new Set(names)].filter((name) => name && name !== 'this' && name !== 'self');
}
