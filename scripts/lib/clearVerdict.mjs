import ts from 'typescript';

const { Any, Undefined, Unknown, Void } = ts.TypeFlags;

/**
 * An ESLint rule. `eventually` takes `undefined` for a check that asserted and returned nothing, so
 * a check that returns a value must be unable to return `undefined`. It needs `strictNullChecks`.
 */
export const clearVerdict = {
  meta: {
    type: 'problem',
    messages: {
      unclear:
        'This check gives `{{type}}`, and `undefined` would pass. Assert, or compare to get a boolean.',
    },
  },
  create: (context) => ({
    'CallExpression[callee.name="eventually"]'({ arguments: [check] }) {
      const services = context.sourceCode.parserServices;
      const checker = services.program.getTypeChecker();
      const [signature] = services.getTypeAtLocation(check).getCallSignatures();
      const result = signature
        ? checker.getAwaitedType(signature.getReturnType())
        : checker.getAnyType();
      if (result.flags & Void) return;
      const parts = result.isUnion() ? result.types : [result];
      if (!parts.some(({ flags }) => flags & (Any | Unknown | Undefined | Void))) return;
      const data = { type: checker.typeToString(result) };
      context.report({ node: check, messageId: 'unclear', data });
    },
  }),
};
