// The extension's page in VS Code and the Marketplace, made from the README. See docs/releasing.md.

const LOCAL = String.raw`(?!\w+://|mailto:|#)`;
const PICTURE = String.raw`!\[[^\]]*\]\(${LOCAL}[^)]*\)|<img\s[^>]*src=["']${LOCAL}[^>]*>`;
const LINK = String.raw`\[([^\][]*)\]\(${LOCAL}[^)]*\)`;
const CODE = /(^```[^]*?^```|`[^`\n]*`)/gm;

/**
 * The README less what is for a clone. If the project's files have no public address, it also
 * loses what leads to them; otherwise vsce makes those links absolute.
 */
export function extensionPage(readme, { hasAddress }) {
  // Code is set aside, so that nothing in it is taken for a link, a heading or a marker.
  const code = [];
  let text = readme.replaceAll('\r\n', '\n').replace(CODE, (each) => `\0${code.push(each) - 1}\0`);
  text = withSpans(text, 'clone only', false);
  text = withSpans(text, 'needs address', hasAddress);
  if (!hasAddress) text = withoutLocalLinks(text);
  text = withoutEmptySections(text.replace(/\n\s*\n/g, '\n\n').trim());
  return `${text.replace(/\0(\d+)\0/g, (_, index) => code[index]).trim()}\n`;
}

/** Keeps or drops what lies between `<!-- NAME -->` and `<!-- /NAME -->`. */
function withSpans(text, name, keep) {
  const span = new RegExp(`<!-- ${name} -->((?:(?!<!-- ${name} -->)[^])*?)<!-- /${name} -->`, 'g');
  const result = text.replace(span, keep ? '$1' : '');
  if (new RegExp(`<!-- /?${name} -->`).test(result)) {
    throw new Error(`In README.md, each "<!-- ${name} -->" needs its "<!-- /${name} -->".`);
  }
  return result;
}

/** A picture goes, and so does a table of links. Any other link leaves its words. */
function withoutLocalLinks(text) {
  const leadsWithLink = new RegExp(String.raw`^\| *${LINK}`);
  const isIndex = (table) => {
    const rows = table.trim().split('\n').slice(2);
    return rows.every((row) => leadsWithLink.test(row));
  };
  return text
    .replace(/(^\|.*\n?){3,}/gm, (table) => (isIndex(table) ? '' : table))
    .replace(new RegExp(PICTURE, 'g'), '')
    .replace(/\[\]\([^)]*\)/g, '')
    .replace(new RegExp(LINK, 'g'), '$1');
}

/** Drops a heading that only another of its rank or higher follows, or nothing. */
function withoutEmptySections(text) {
  const result = text.replace(/^(#{2,}) .*(\n\n(?!\1#)(?=#+ )|\s*(?![^]))/m, '');
  return result === text ? text : withoutEmptySections(result);
}
