import { ALWAYS, NEVER, type CommandSpecs } from '../../src/protocol/commands/CommandSpec';

/** The page, with the table between each section's two markers made anew. */
export function withTables(page: string, sections: Record<string, CommandSpecs>): string {
  for (const [section, specs] of Object.entries(sections)) {
    const marked = new RegExp(`(<!-- generated: ${section} -->)[^]*?(<!-- end -->)`);
    if (!marked.test(page)) {
      throw new Error(`docs/commands.md needs "<!-- generated: ${section} --><!-- end -->".`);
    }
    page = page.replace(marked, (_, start, end) => `${start}\n\n${tableOf(specs)}\n\n${end}`);
  }
  return page;
}

function tableOf(specs: CommandSpecs): string {
  const rows = Object.entries(specs).map(([name, { aliases = [], argument, palette, note }]) => [
    [name, ...aliases].map((each) => `\`${each}\``).join(', ') +
      ({ [ALWAYS]: ' ★', [NEVER]: ' †' }[palette] ?? ''),
    argument ? `${'takesUri' in argument ? 'A `Uri`, or ' : ''}\`${shapeOf(argument)}\`` : '',
    note ?? '',
  ]);
  return [['Command', 'Argument', 'Notes'], ['-', '-', '-'], ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

/** Such as `{frame, style?: "toggle" | "range"}`. Empty for a plain value. */
function shapeOf(schema): string {
  const { entries, options } = schema.wrapped ?? schema;
  if (options) return options.map((option) => JSON.stringify(option)).join(' | ');
  if (!entries) return '';
  const fields = Object.entries<{ type: string }>(entries).map(([name, field]) =>
    [`${name}${field.type === 'optional' ? '?' : ''}`, shapeOf(field)].filter(Boolean).join(': '),
  );
  return `{${fields.join(', ')}}`;
}
