/** Controls, line breaks, and characters that are invisible or reorder the text around them. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069\ufeff]/gu;

/** A string literal for C#, Python, GDScript or JSON. */
export function quote(text: string): string {
  return literal(text, '"', (hex) => `\\u${hex}`);
}

export function quoteJavaScript(text: string): string {
  // The code may be pasted into a <script> element.
  return literal(text, "'", (hex) => `\\u${hex}`).replace(/<(?=[/!])/g, '\\u003c');
}

/** A file's path as a URL in a string, for JavaScript or for `url()` in CSS. */
export function quoteUrl(path: string, mark: string): string {
  const url = path
    .replace(/[ "#%'()*:<?\\{}]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(UNSAFE, encodeURIComponent);
  return mark + url + mark;
}

/** Godot's resource files take an escape for one byte of UTF-8, so only ASCII can be escaped. */
export function quoteForResource(text: string): string {
  return literal(text, '"', (hex) =>
    hex < '0080' ? `\\u${hex}` : String.fromCharCode(parseInt(hex, 16)),
  );
}

export function quoteLua(text: string): string {
  return literal(text, '"', (hex) => `\\u{${hex}}`);
}

function literal(text: string, mark: string, escape: (hex: string) => string): string {
  const escaped = text
    .replaceAll('\\', '\\\\')
    .replaceAll(mark, `\\${mark}`)
    .replace(UNSAFE, (character) => escape(character.charCodeAt(0).toString(16).padStart(4, '0')));
  return mark + escaped + mark;
}
