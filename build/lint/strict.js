// The rules that we ask for beyond the linter's `correctness` category.

const errors = (prefix, names) =>
  Object.fromEntries(names.match(/\S+/g).map((name) => [prefix + name, 'error']))

export const STRICT_RULES = {
  ...errors(
    '',
    `eqeqeq no-array-constructor no-case-declarations no-empty no-fallthrough no-prototype-builtins
    no-regex-spaces no-unexpected-multiline no-useless-assignment no-useless-constructor no-var
    prefer-const prefer-rest-params prefer-spread preserve-caught-error`,
  ),
  ...errors(
    'typescript/',
    `ban-ts-comment no-dynamic-delete no-empty-object-type no-explicit-any no-extraneous-class
    no-invalid-void-type no-namespace no-non-null-asserted-nullish-coalescing no-require-imports
    no-unnecessary-type-constraint no-unsafe-function-type unified-signatures`,
  ),
}

/** These need types, so they apply to the source alone. */
export const TYPED_RULES = {
  ...errors(
    'typescript/',
    `await-thenable no-array-delete no-base-to-string no-deprecated no-duplicate-type-constituents
    no-floating-promises no-for-in-array no-generated-empty-object-type no-implied-eval
    no-meaningless-void-operator no-misused-promises no-misused-spread no-redundant-type-constituents
    no-unnecessary-boolean-literal-compare no-unnecessary-condition no-unnecessary-template-expression
    no-unnecessary-type-arguments no-unnecessary-type-assertion no-unnecessary-type-conversion
    no-unnecessary-type-parameters no-unsafe-argument no-unsafe-assignment no-unsafe-call
    no-unsafe-class-instance-assignment no-unsafe-member-access no-unsafe-return no-unsafe-unary-minus
    no-useless-default-assignment only-throw-error prefer-promise-reject-errors
    prefer-reduce-type-parameter prefer-return-this-type related-getter-setter-pairs
    require-array-sort-compare require-await unbound-method use-unknown-in-catch-callback-variable`,
  ),
  'typescript/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
  'typescript/restrict-plus-operands': [
    'error',
    {
      allowAny: false,
      allowBoolean: false,
      allowNullish: false,
      allowNumberAndString: false,
      allowRegExp: false,
    },
  ],
  'typescript/restrict-template-expressions': [
    'error',
    { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
  ],
  'typescript/return-await': ['error', 'error-handling-correctness-only'],
}
