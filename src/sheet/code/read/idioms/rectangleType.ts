import type { Node } from '../syntax/Node';
import type { Text } from '../Text';
import { isDeclaration } from '../values/Scopes';
import { calleeOf } from './signatures';

const RECTANGLE = /Rect|Quad|Region|(?:\b|_)(?:rect|quad|region)/;

/** What makes a list: its call, or the type that its variable is declared with. */
export function typeOf(list: Node, text: Text): string {
  if (isDeclaration(list)) return list.head!.type;
  const callee = list.kind === 'call' ? calleeOf(list, text) : '.new';
  if (callee !== '.new') return callee.replace(/\.new$/, '') + list.type.replace(/^[^<[]*/, '');
  const target = list.parent?.kind === 'binding' ? list.parent.head : undefined;
  return target?.kind === 'name' ? target.type : '';
}

/** One rectangle, and not an array or a list of them. */
export function isRectangleType(type: string): boolean {
  return RECTANGLE.test(type.replace(/<.*/, '')) && !type.endsWith('[]');
}
