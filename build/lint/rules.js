/** The one rule of ours that the linter has no equal of. */
export default {
  meta: { name: 'drover' },
  rules: {
    'no-inexact-power': {
      create: (context) => ({
        "BinaryExpression[operator='**'][left.value!=2]"(node) {
          context.report({
            node,
            message: '** is Math.pow, whose result differs between runtimes. Multiply instead.',
          })
        },
      }),
    },
  },
}
