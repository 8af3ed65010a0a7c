import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

/** What a game embeds. None of these may load WebAssembly. */
const EMBEDDED = [
  'problems',
  'space',
  'random',
  'settings',
  'tuning',
  'arbiter',
  'controls',
  'fear',
  'controller',
]

/** The subjects of core/src, in the order that data flows. Each may import only those before it. */
const SUBJECTS = [
  ...EMBEDDED,
  ...['text', 'project', 'editing', 'map', 'geometry', 'collision', 'navmesh', 'bake', 'validation'],
  ...[
    'scenario',
    'references',
    'world',
    'behaviours',
    'simulation',
    'trace',
    'analysis',
    'tasks',
    'audit',
    'comparison',
    'exporters',
    'importers',
    'pipeline',
    'node',
  ],
]

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**']
const WASM_LIBRARIES = ['recast-navigation', '@dimforge/*', 'draco3dgltf', 'meshoptimizer']

/** Engines round these differently, which would make replays disagree. */
const UNSTABLE_MATH = 'sin cos tan asin acos atan atan2 pow exp log log2 log10 hypot cbrt random'.split(' ')

const borders = SUBJECTS.map((subject, index) => ({
  files: [`core/src/${subject}/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...SUBJECTS.slice(index + 1), 'testing'].join('|')})/`,
            message: 'Imports point only backwards along SUBJECTS in eslint.config.js.',
          },
          ...(EMBEDDED.includes(subject)
            ? [{ group: WASM_LIBRARIES, message: 'The main entry loads no WebAssembly.' }]
            : []),
        ],
      },
    ],
  },
}))

export default defineConfig(
  globalIgnores(['out', '**/dist', 'release', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Loops over typed arrays index within bounds that the compiler cannot see.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: [...TESTS, '**/*.js', '**/*.mjs', '*.config.ts', 'examples/**'],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: { globals: globals.node },
  },
  { files: ['renderer/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['core/src/**'],
    ignores: [...TESTS, 'core/src/node/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The core takes time as an argument.' }],
      'no-restricted-properties': [
        'error',
        ...UNSTABLE_MATH.map((property) => ({
          object: 'Math',
          property,
          message: 'Its result differs between runtimes. Use core/src/space or core/src/random.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: "BinaryExpression[operator='**'][left.value!=2]",
          message: '** is Math.pow, whose result differs between runtimes. Multiply instead.',
        },
      ],
    },
  },
  borders,
)
