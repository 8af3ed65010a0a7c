// The no-cycle rule of eslint-plugin-import passes over imports of types, which tangle a design as much as any other.
import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import ts from 'typescript'

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler, customConditions: ['drover-source'] }
const OURS = /^(\.|@drover\/)/

/** Each file is read once. Linting a file renews its entry, so an editor sees edits. */
const importsByFile = new Map()

function readImports(file, text = readFileSync(file, 'utf8')) {
  const imports = ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => OURS.test(fileName))
    .flatMap(({ fileName, pos }) => {
      const { resolvedModule } = ts.resolveModuleName(fileName, file, RESOLUTION, ts.sys)
      return resolvedModule ? [{ target: ts.sys.resolvePath(resolvedModule.resolvedFileName), pos }] : []
    })
  importsByFile.set(file, imports)
  return imports
}

/** The shortest chain of imports from `start` to `goal`. It adds to `seen` the files that it has searched. */
function findChain(start, goal, seen) {
  const chains = [[start]]
  for (const chain of chains) {
    const file = chain.at(-1)
    if (file === goal) return chain
    if (seen.has(file)) continue
    seen.add(file)
    for (const { target } of importsByFile.get(file) ?? readImports(file)) chains.push([...chain, target])
  }
  return undefined
}

/** @type {import('eslint').Rule.RuleModule} */
export const noImportCycle = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      cycle: 'These files import each other: {{files}}. Move what they share to a file of its own.',
    },
  },
  create: ({ cwd, filename, sourceCode, report }) => ({
    Program() {
      const seen = new Set()
      for (const { target, pos } of readImports(filename, sourceCode.text)) {
        const chain = findChain(target, filename, seen)
        if (!chain) continue
        const files = [filename, ...chain].map((file) => relative(cwd, file)).join(' → ')
        report({ loc: sourceCode.getLocFromIndex(pos), messageId: 'cycle', data: { files } })
        // A search that ended early has not cleared the files that it saw.
        seen.clear()
      }
    },
  }),
}
