import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';

const COMMENT_OR_DECLARATION = /<!--.*?(-->|$)|<!-?$|<\?.*?(\?>|$)|<!DOCTYPE[^<>[]*>/gs;
const BARE_AMPERSAND = /&(?!(amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;

/** The root element, or undefined if it has another name. */
export function parseXmlRoot(text: string, name: string): XmlElement | undefined {
  // Exporters misplace comments and leave "&" unescaped. Line breaks stay, for the messages.
  const xml = text.replace(COMMENT_OR_DECLARATION, (found) => found.replace(/[^\n]+/g, ''));
  if (!`<${name}`.startsWith(xml.trim().slice(0, name.length + 1))) return undefined;
  try {
    return parseXml(xml.replace(BARE_AMPERSAND, '&amp;')).root!;
  } catch (cause) {
    if (!(cause instanceof XmlError)) throw new Error('The XML is nested too deeply.', { cause });
    const fault = new RegExp(`</${name}\\s*>`).test(xml) ? 'damaged' : 'cut short';
    throw new Error(`The XML is ${fault}: ${cause.message.split('\n', 1)[0]!.slice(-160)}.`, {
      cause,
    });
  }
}

/** The elements directly inside, or those of them that have this name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const children = parent?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name ? children.filter((child) => child.name === name) : children;
}
