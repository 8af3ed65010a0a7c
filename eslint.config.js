import { readdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'
import { noImportCycle } from './build/lint/no-import-cycle.js'

const inside = (folder, subjects) => subjects.split(' ').map((subject) => `${folder}/${subject}`)

/** What the main entry holds. None of these may load WebAssembly. */
const EMBEDDED = [
  ...['problems', 'space', 'random', 'settings'],
  ...inside('runtime', 'tuning arbiter status-effects fear controller'),
]
/** The runtime's working parts. What comes after them plays a crowd through its public entry, and reads its events. */
const CROWD_INSIDES = inside('runtime', 'crowd behaviours game')

/** The subjects of core/src, in the order that data flows. Each may import only those before it. */
const SUBJECTS = [
  ...EMBEDDED,
  ...inside('runtime', 'collision navigation commands events'),
  ...CROWD_INSIDES,
  ...['text', 'project', 'editing', 'map', 'workers'],
  ...inside('bake', 'geometry opened tiles validation'),
  ...['simulation/scenario', 'references'],
  ...inside('analysis', 'trace judge explanation runs tasks audit comparison'),
  ...['exporters', 'importers', 'pipeline', 'node'],
]

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**']
const WASM_LIBRARIES = ['recast-navigation', '@dimforge/*', 'draco3dgltf', 'meshoptimizer']

/** Engines round these differently, which would make replays disagree. */
const UNSTABLE_MATH = 'sin cos tan asin acos atan atan2 pow exp log log2 log10 hypot cbrt random'.split(' ')

const restrict = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

/** Matches a relative import, from within `subject`, of any of the others. */
function importOf(others, subject) {
  const folder = subject.includes('/') ? `${dirname(subject)}/` : undefined
  const names = others.map((other) => (folder && other.startsWith(folder) ? basename(other) : other))
  return `^(\\.\\./)+(${names.join('|')})/`
}

const borders = [
  ...SUBJECTS.map((subject, index) =>
    restrict(
      `core/src/${subject}/**`,
      {
        regex: importOf([...SUBJECTS.slice(index + 1), 'testing'], subject),
        message: 'Imports point only backwards along SUBJECTS in eslint.config.js.',
      },
      ...(EMBEDDED.includes(subject)
        ? [{ group: WASM_LIBRARIES, message: 'The main entry loads no WebAssembly.' }]
        : []),
      ...(index > SUBJECTS.indexOf(CROWD_INSIDES.at(-1))
        ? [{ regex: importOf(CROWD_INSIDES, subject), message: 'Use core/src/crowd.ts, and its events.' }]
        : []),
    ),
  ),
  restrict('core/src/simulation/*.ts', {
    regex: '^\\.\\./(?!(crowd|index)\\.ts$)',
    message:
      'The simulation uses the public entries and nothing else, so that a game can do all that it does.',
  }),
]

/** The folders of renderer/src. Each may import only those before it. */
const STUDIO = ['engine', 'state', 'widgets', 'actions', 'viewport', 'features', 'shell']
const FEATURES = readdirSync(`${import.meta.dirname}/renderer/src/features`)

/** Unlike no-restricted-imports, it sees an `import()` too. */
const forbid = (files, folders, message) => ({
  files: [files],
  rules: {
    'no-restricted-syntax': [
      'error',
      { selector: `Literal.source[value=/^(\\.\\.\\u002f)+(${folders.join('|')})\\u002f/]`, message },
    ],
  },
})

const studioBorders = [
  ...STUDIO.slice(0, STUDIO.indexOf('features')).map((folder, index) =>
    forbid(
      `renderer/src/${folder}/**`,
      STUDIO.slice(index + 1),
      'Imports point only backwards along STUDIO in eslint.config.js.',
    ),
  ),
  ...FEATURES.map((feature) =>
    forbid(
      `renderer/src/features/${feature}/**`,
      ['shell', 'features', ...FEATURES],
      'A feature imports neither another nor the shell. Move what they share to a shared folder.',
    ),
  ),
]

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
  {
    plugins: { drover: { rules: { 'no-import-cycle': noImportCycle } } },
    rules: { 'drover/no-import-cycle': 'error' },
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
  studioBorders,
)
