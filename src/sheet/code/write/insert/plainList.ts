// What is written where no neighbour shows how: one short list in the file's language.

import { indented } from './addItems';
import { identifierLike, quoteIn } from './naming';
import type { NewAnimation } from './NewAnimation';
import type { Block } from './outline';
import type { Source } from './Source';

/** One item for each frame. Those of CSS, a scene and a table need no list around them. */
export function plainItems(source: Source, { name, image, frames }: NewAnimation): string[] {
  return frames.map(({ x, y, width: w, height: h }, at) => {
    const numbers = `${x}, ${y}, ${w}, ${h}`;
    const id = identifierLike(source, '', name, String(at));
    const fields = (write: (key: string, value: number) => string, between = ', '): string =>
      Object.entries({ x, y, w, h })
        .map(([key, value]) => write(key, value))
        .join(between);
    const object = `{ ${fields((key, value) => `${key}: ${value}`)} }`;
    return {
      csharp: `new Rectangle(${numbers})`,
      java: `new Rectangle(${numbers})`,
      c: `{ ${numbers} }`,
      other: `[${numbers}]`,
      script: object,
      python: `${source.code.includes('import pygame') ? 'pygame.Rect' : ''}(${numbers})`,
      gdscript: `Rect2(${numbers})`,
      lua: `love.graphics.newQuad(${numbers}, ${image.width}, ${image.height})`,
      json: `{ ${fields((key, value) => `"${key}": ${value}`)} }`,
      yaml: object,
      xml: `<frame ${fields((key, value) => `${key}="${value}"`, ' ')} />`,
      css: `.${id} { background-position: ${-x}px ${-y}px; width: ${w}px; height: ${h}px; }`,
      scene: `[sub_resource type="AtlasTexture" id="${id}"]\nregion = Rect2(${numbers})`,
      table: `${id},${x},${y},${w},${h}`,
    }[source.language];
  });
}

/** The items in brackets, as a value. */
export function plainValue(source: Source, items: readonly string[], isDeclared = false): string {
  const rows = indented(`\n${items.join(',\n')}${source.is('json') ? '' : ','}`, source.step);
  if (source.is('csharp', 'java') && !isDeclared)
    return `new ${typeOf(source, items)}[] {${rows}\n}`;
  return source.is('csharp', 'java', 'c', 'lua') ? `{${rows}\n}` : `[${rows}\n]`;
}

/** The list with its name, as an item of `block`. */
export function plainList(
  source: Source,
  block: Block,
  name: string,
  items: readonly string[],
): string {
  const { step, language } = source;
  const isField = block.kind !== 'statements';
  const value = plainValue(source, items, !isField);
  const siblings = isField ? source.textOf(block) : source.code;
  const words = new Set(siblings.match(/[\p{L}\d_]+/gu));
  const sample = source.is('csharp', 'java', 'script') ? 'idleFrames' : 'idle_frames';
  let id = identifierLike(source, sample, name);
  for (let copy = 2; words.has(id); copy++) id = identifierLike(source, sample, `${name} ${copy}`);
  let key = quoteIn(source, name, '"');
  for (let copy = 2; siblings.includes(key); copy++) key = quoteIn(source, `${name} ${copy}`, '"');

  if (language === 'xml')
    return `<animation name=${key}>${indented(`\n${items.join('\n')}`, step)}\n</animation>`;
  if (language === 'yaml' && !block.opener)
    return `${id}:${indented(`\n- ${items.join('\n- ')}`, step)}`;
  if (language === 'json' && !block.owner) return `{${indented(`\n${key}: ${value}`, step)}\n}`;
  if (isField) {
    if (source.is('json', 'python', 'gdscript')) return `${key}: ${value}`;
    return `${id}${source.is('script', 'yaml') ? ':' : ' ='} ${value}`;
  }
  const type = typeOf(source, items);
  const isInClass = /\bclass\b/.test(
    source.code.slice(block.owner?.start ?? block.start, block.start),
  );
  if (language === 'csharp') return `${type}[] ${id} =\n${value};`;
  if (language === 'java') return `${type}[] ${id} = ${value};`;
  if (language === 'c') return `${type} ${id}[] = ${value};`;
  if (language === 'script') return `${isInClass ? '' : 'const '}${id} = ${value};`;
  return `${language === 'lua' ? 'local ' : language === 'gdscript' ? 'var ' : ''}${id} = ${value}`;
}

function typeOf(source: Source, [item = '']: readonly string[]): string {
  const named = /^(?:new |\()?(?!new\b)([a-z][\w.:]*)\)? ?[({]/i.exec(item)?.[1];
  if (source.is('c'))
    return named ?? /\b(Rectangle|sf::IntRect)\b/.exec(source.text)?.[0] ?? 'SDL_Rect';
  return item.startsWith('new') ? (named ?? 'Rectangle') : 'Rectangle';
}
