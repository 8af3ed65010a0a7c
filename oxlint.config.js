import { readdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { defineConfig } from 'oxlint'
import { STRICT_RULES, TYPED_RULES } from './build/lint/strict.js'

const inside = (folder, subjects) => subjects.split(' ').map((subject) => `${folder}/${subject}`)

/** What the main entry holds. None of these may load WebAssembly. */
const EMBEDDED = [
  ...['problems', 'space', 'random', 'settings'],
  ...inside('runtime', 'tuning arbiter status-effects fear controller commands events recorder live'),
]
/** The runtime's working parts. What comes after them plays a crowd through its public entry, and reads its events. */
const CROWD_INSIDES = inside('runtime', 'crowd behaviours game')

/** The subjects of core/src, in the order that data flows. Each may import only those before it. */
const SUBJECTS = [
  ...EMBEDDED,
  ...inside('runtime', 'collision navigation'),
  ...CROWD_INSIDES,
  ...['text', 'project', 'editing', 'map', 'workers'],
  ...inside('bake', 'geometry opened links tiles validation'),
  ...['simulation/scenario', 'references'],
  ...inside('analysis', 'trace judge review explanation runs tasks audit replay live comparison hunt'),
  ...['exporters', 'importers', 'pipeline', 'node'],
]

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**']
const WASM_LIBRARIES = ['recast-navigation', '@dimforge/*', 'draco3dgltf', 'meshoptimizer']

/** Engines round these differently, which would make replays disagree. */
const UNSTABLE_MATH = 'sin cos tan asin acos atan atan2 pow exp log log2 log10 hypot cbrt random'.split(' ')

const restrict = (files, ...patterns) => ({
  files: [files],
  excludeFiles: TESTS,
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
        message: 'Imports point only backwards along SUBJECTS in oxlint.config.js.',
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
    group: ['../**', '!../crowd.ts', '!../index.ts'],
    message:
      'The simulation uses the public entries and nothing else, so that a game can do all that it does.',
  }),
]

/** The folders of renderer/src. Each may import only those before it. */
const STUDIO = ['engine', 'state', 'widgets', 'actions', 'viewport', 'features', 'shell']
const FEATURES = readdirSync(`${import.meta.dirname}/renderer/src/features`)

const forbid = (files, folders, message) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `^(\\.\\./)+(${folders.join('|')})/`, message }] },
    ],
  },
})

const studioBorders = [
  ...STUDIO.slice(0, STUDIO.indexOf('features')).map((folder, index) =>
    forbid(
      `renderer/src/${folder}/**`,
      STUDIO.slice(index + 1),
      'Imports point only backwards along STUDIO in oxlint.config.js.',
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

export default defineConfig({
  plugins: ['typescript', 'import', 'react'],
  jsPlugins: ['./build/lint/rules.js'],
  options: { typeAware: true, reportUnusedDisableDirectives: 'error' },
  categories: { correctness: 'error' },
  rules: {
    ...STRICT_RULES,
    ...TYPED_RULES,
    // Imports of types tangle a design as much as any other.
    'import/no-cycle': ['error', { ignoreTypes: false }],
    // It cannot follow Vite's `?worker`, and the compiler checks the same.
    'import/default': 'off',
  },
  overrides: [
    {
      files: [...TESTS, '**/*.js', '**/*.mjs', '*.config.ts', 'examples/**'],
      rules: Object.fromEntries(Object.keys(TYPED_RULES).map((rule) => [rule, 'off'])),
    },
    { files: ['**/*.js', '**/*.mjs'], env: { node: true }, rules: { 'no-undef': 'error' } },
    { files: ['renderer/**'], rules: { 'react/rules-of-hooks': 'error' } },
    {
      files: ['core/src/**'],
      excludeFiles: [...TESTS, 'core/src/node/**'],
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
        'drover/no-inexact-power': 'error',
      },
    },
    ...borders,
    ...studioBorders,
  ],
})
