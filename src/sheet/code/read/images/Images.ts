import type { Load } from '../../Reading';
import { imageIn, signatureOf } from '../idioms/signatures';
import { countBefore, nameOf, nodesIn, upToStatement, valueOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { holderOf, type Use } from '../Uses';
import type { Choices } from '../values/Resolution';
import { IMAGE_NAME } from './loads';
import { isEmpty, NO_TRACE, Tracer, type Trace } from './Tracer';

const IMAGE_KEY = /^(?:images?|img|texture|(?:sprite)?sheet|atlas|tileset)$/i;

/** Finds the expression that stands for a rectangle's image. */
export class Images {
  private readonly tracer: Tracer;
  private readonly inRecord = new Map<Node, Node[]>();

  constructor(private readonly text: Text) {
    this.tracer = new Tracer(text);
  }

  get loads(): readonly Load[] {
    return this.tracer.loads;
  }

  /** From the nearest evidence that gives anything. */
  find(node: Node, image: Node | undefined, uses: readonly Use[], choices: Choices): Trace {
    const evidence = [
      () => (image ? [image] : []),
      () => (node.kind === 'call' ? this.besideInCall(node) : []),
      () => uses.flatMap(({ call }) => this.drawnBy(call)),
      () => this.besideInRecords(node),
      () => uses.flatMap(({ call, position }) => this.besideInCall(call, position)),
      // tile.atlas = sheet; tile.region = Rect2(…)
      () => this.tracer.inputsOf(this.ownerOf(holderOf(node))),
    ];
    for (const expressions of evidence) {
      const trace = this.tracer.trace(expressions(), choices);
      if (!isEmpty(trace)) return trace;
    }
    return NO_TRACE;
  }

  /** The object that gets a variable as its property, there or at its next use. */
  private ownerOf(holder: Node | undefined): string {
    if (!holder || holder.head) return nameOf(holder?.head);
    const uses = this.text.scopes.usesOf(holder.text);
    const next = uses[countBefore(uses, holder.end)];
    return nameOf(next && holderOf(next)?.head);
  }

  private drawnBy(call: Node): Node[] {
    const signature = signatureOf(call, this.text);
    const image = signature && imageIn(call, signature);
    return image ? [image] : [];
  }

  private besideInCall(call: Node, position?: number): Node[] {
    const receiver = call.head?.head;
    const others = [...call.items.slice(0, 12), ...(receiver ? [receiver] : [])];
    return others
      .filter((each) => each !== call.items[position ?? -1])
      .map(valueOf)
      .filter((each) => this.mayBeImage(each));
  }

  private mayBeImage(value: Node): boolean {
    if (value.kind === 'list' || value.kind === 'number') return false;
    if (nodesIn(value, 8).some((each) => this.tracer.isPath(each))) return true;
    const name = value.kind === 'operation' ? '' : nameOf(value);
    if (this.tracer.inputsOf(name).length > 0) return true;
    const names =
      value.kind === 'string' ? '' : `${name} ${value.kind === 'index' ? nameOf(value.head) : ''}`;
    return (
      names.split(' ').some((each) => IMAGE_NAME.test(each)) &&
      !/rect|region|width|height|size/i.test(name)
    );
  }

  /** The image fields of the innermost record around it that has any. */
  private besideInRecords(node: Node): Node[] {
    const isData = ['yaml', 'plain', 'xml'].includes(this.text.language);
    const around = upToStatement(node);
    const records = [
      ...around.filter(({ kind }) => kind === 'list'),
      ...(isData ? [this.text.root] : []),
    ];
    for (const record of records) {
      if (!this.inRecord.has(record)) this.inRecord.set(record, this.imagesIn(record));
      const found = this.inRecord.get(record)!.filter((each) => !around.includes(each));
      if (found.length > 0) return found;
    }
    return [];
  }

  private imagesIn(record: Node): Node[] {
    const own = record.items.filter(({ kind }) => kind === 'binding');
    const nested = own.flatMap((field) =>
      /^(?:meta|metadata|image|texture)$/i.test(nameOf(field)) ? valueOf(field).items : [],
    );
    const isImage = (field: Node): boolean =>
      this.tracer.isPath(valueOf(field)) ||
      (valueOf(field).kind === 'name' && this.tracer.inputsOf(valueOf(field).text).length > 0) ||
      (IMAGE_KEY.test(nameOf(field)) &&
        valueOf(field).kind !== 'number' &&
        valueOf(field).items.length < 2);
    return [...own, ...nested].filter(isImage).map(valueOf);
  }
}
