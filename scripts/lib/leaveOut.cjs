// esbuild plugins that leave out of a release what nothing in it reads.
const { readFileSync } = require('node:fs');

const FOR_GENERATOR = new Set(['palette', 'menus', 'icon', 'note']);

/** What a command declares only for `npm run generate`, which writes the manifest and the docs. */
const generatorFields = {
  name: 'generator-fields',
  setup(build) {
    build.onLoad({ filter: /src[\\/]protocol[\\/]commands[\\/].*\.ts$/ }, ({ path }) => ({
      contents: withoutGeneratorFields(readFileSync(path, 'utf8')),
      loader: 'ts',
    }));
  },
};

function withoutGeneratorFields(text) {
  const ts = require('typescript');
  const nameOf = (property) => property.name?.text;
  const transformer = (context) =>
    function visit(node) {
      // The fields of an argument may have the same names, but lie inside a call.
      const isSpec =
        ts.isObjectLiteralExpression(node) &&
        !ts.isCallExpression(node.parent) &&
        node.properties.some((property) => nameOf(property) === 'title');
      if (!isSpec) return ts.visitEachChild(node, visit, context);
      const kept = node.properties.filter((property) => !FOR_GENERATOR.has(nameOf(property)));
      return ts.factory.updateObjectLiteralExpression(node, kept);
    };
  const file = ts.createSourceFile('commands.ts', text, ts.ScriptTarget.Latest, true);
  return ts.createPrinter().printFile(ts.transform(file, [transformer]).transformed[0]);
}

/** jsonc-parser fills its enums by calls, which esbuild keeps unless they are marked as pure. */
const unusedEnums = {
  name: 'unused-enums',
  setup(build) {
    build.onLoad({ filter: /jsonc-parser[\\/]lib[\\/]esm[\\/]main\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /^export var (\w+);\s+\(function \(\1\) \{([^]*?)^\}\)\(\1 \|\| \(\1 = \{\}\)\);/gm,
        'export var $1 = /* @__PURE__ */ (($1) => {$2 return $1; })({});',
      ),
    }));
  },
};

module.exports = { generatorFields, unusedEnums };
