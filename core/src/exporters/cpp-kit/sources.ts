/// <reference types="vite/types/importMeta.d.ts" />

const TEXTS = import.meta.glob<string>(
  ['../../../../cpp-kit/{include,example,azerothcore}/**/*', '../../../../cpp-kit/README.md'],
  { query: '?raw', import: 'default', eager: true },
)

/** The kit's files by their paths within it, as the bundler has embedded them. */
export const KIT_SOURCES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(TEXTS).map(([path, text]) => [path.replace(/^.*?cpp-kit\//, ''), text]),
)
