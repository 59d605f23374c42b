import type { Span } from '../Reading';
import type { Language } from './syntax/languages';
import { nodesIn, type Node } from './syntax/Node';
import { treeOf } from './syntax/treeOf';
import { Scopes } from './values/Scopes';

/** A parsed file or selection. */
export class Text {
  readonly root: Node;
  readonly nodes: readonly Node[];
  readonly scopes: Scopes;
  private steps: number;

  /** A selection has no file name. Whoever made it meant rectangles, so more is taken for one. */
  constructor(
    private readonly content: string,
    readonly language: Language,
    readonly fileName?: string,
  ) {
    this.root = treeOf(content, language);
    this.nodes = nodesIn(this.root);
    this.scopes = new Scopes(this.nodes);
    this.steps = 100_000 + 30 * this.nodes.length;
  }

  get isSelection(): boolean {
    return this.fileName === undefined;
  }

  /** Bounds the work of evaluating, which nested loops and helpers multiply. False once it is used up. */
  spend(): boolean {
    return this.steps-- > 0;
  }

  /** The start of what is written there, on one line. */
  quote({ start, end }: Span): string {
    const written = this.content.slice(start, Math.min(end, start + 200)).replace(/\s+/g, ' ');
    return written.length > 48 ? `${written.slice(0, 47)}…` : written;
  }

  isSame(a: Span, b: Span): boolean {
    return a.end - a.start === b.end - b.start && this.quote(a) === this.quote(b);
  }
}
