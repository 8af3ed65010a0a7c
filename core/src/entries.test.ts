// A program written against a release must keep working. So in core/api a line may be added, and never taken away or
// narrowed. `npm run snapshots` rewrites those files.
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url))
const ENTRIES = {
  core: pathOf('index.ts'),
  navmesh: pathOf('navmesh.ts'),
  crowd: pathOf('crowd.ts'),
  live: pathOf('live.ts'),
}

const { config } = ts.readConfigFile(pathOf('../tsconfig.json'), ts.sys.readFile)
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, pathOf('..'))
const program = ts.createProgram(Object.values(ENTRIES), options)
const checker = program.getTypeChecker()

const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope
const exportsOf = (file) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
const textOf = (type, flags = 0) => checker.typeToString(type, undefined, FORMAT | flags)

/** It is inferred from a schema, so the compiler spells it out wherever it is used. docs/settings pins its keys. */
const TUNING = textOf(
  checker.getDeclaredTypeOfSymbol(
    checker.getAliasedSymbol(exportsOf(ENTRIES.core).find(({ name }) => name === 'Tuning')),
  ),
)

/** The compiler lists a union's words in the order that it happened to meet them. */
const tidy = (text) =>
  text
    .replaceAll(TUNING, 'Tuning')
    .replaceAll(/"[^"]*"( \| "[^"]*")+/g, (words) => words.split(' | ').sort().join(' | '))

function linesOf(exported) {
  const { name } = exported
  const symbol = checker.getAliasedSymbol(exported)
  const value = checker.getTypeOfSymbol(symbol)
  if (!(symbol.flags & ts.SymbolFlags.Type)) return [`${name}: ${textOf(value)}`]
  const type = checker.getDeclaredTypeOfSymbol(symbol)
  if (name === 'Tuning') return ['type Tuning']
  if (type.isUnion() || checker.isTupleType(type))
    return [`type ${name} = ${textOf(type, ts.TypeFormatFlags.InTypeAlias)}`]

  const isPublic = ({ name, declarations }) =>
    !name.startsWith('#') &&
    !ts.getJSDocTags(declarations[0]).some(({ tagName }) => tagName.text === 'internal') &&
    !program.isSourceFileDefaultLibrary(declarations[0].getSourceFile())
  const keyOf = ({ name, flags }) => (flags & ts.SymbolFlags.Optional ? `${name}?` : name)
  return [
    ...value
      .getConstructSignatures()
      .map((each) => `new ${name}${checker.signatureToString(each, undefined, FORMAT)}`),
    ...type
      .getProperties()
      .filter(isPublic)
      .map((member) => `${name}.${keyOf(member)}: ${textOf(checker.getTypeOfSymbol(member))}`)
      .sort(),
  ]
}

test.each(Object.entries(ENTRIES))('the %s entry keeps its names and their types', async (name, file) => {
  const exports = exportsOf(file).toSorted((a, b) => (a.name < b.name ? -1 : 1))
  const blocks = exports.map((exported) => tidy(linesOf(exported).join('\n')))
  await expect(`${blocks.join('\n\n')}\n`).toMatchFileSnapshot(`../api/${name}.txt`)
})

test.each(Object.entries(ENTRIES))('each name of the %s entry has a comment with an example', (_, file) => {
  const isExplained = (symbol) =>
    symbol.getDocumentationComment(checker).length > 0 &&
    symbol.getJsDocTags(checker).some(({ name }) => name === 'example')
  const bare = exportsOf(file).filter((exported) => !isExplained(checker.getAliasedSymbol(exported)))
  expect(bare.map(({ name }) => name)).toEqual([])
})

/** What an example may take as given. Any other name that it does not declare is the game's own, and is not checked. */
const GIVEN = `declare const tuning: Tuning, level: Level, crowd: Crowd, navmesh: GameNavMesh, bytes: Uint8Array
declare const arbiter: Arbiter, controller: MovementController, mover: ActorMover, request: MoveRequest
declare const fear: FearPlanner, adapters: FearAdapters, situation: FleeSituation`
/** The compiler's codes for a name that it cannot find. */
const UNKNOWN_NAME = [2304, 2552, 18004]

test('the examples of the entries compile', () => {
  const files = Object.values(ENTRIES)
  const imports = files.map((file) => `import { ${exportsOf(file).map(({ name }) => name)} } from '${file}'`)
  const examples = files
    .flatMap(exportsOf)
    .flatMap((exported) => checker.getAliasedSymbol(exported).getJsDocTags(checker))
    .filter(({ name }) => name === 'example')
    .map(({ text }) => `{\n${ts.displayPartsToString(text)}\n}`)
  const [path, text] = [pathOf('examples.ts'), [...imports, GIVEN, ...examples].join('\n')]

  const loose = { ...options, verbatimModuleSyntax: false, noUncheckedIndexedAccess: false }
  const source = ts.createSourceFile(path, text, options.target)
  const host = ts.createCompilerHost(loose)
  host.getSourceFile = (file) => (file === path ? source : program.getSourceFile(file))
  const compiled = ts.createProgram([path], loose, host)
  const faults = [...compiled.getSyntacticDiagnostics(source), ...compiled.getSemanticDiagnostics(source)]
  expect(
    faults
      .filter(({ code }) => !UNKNOWN_NAME.includes(code))
      .map(({ start, messageText }) => [
        text.slice(start, start + 60),
        ts.flattenDiagnosticMessageText(messageText, ' '),
      ]),
  ).toEqual([])
})
