import type { Tuning } from '../runtime/tuning/index.ts'
import { encodeText } from '../text/index.ts'
import { exportableTuning, GENERATED, type Exporter } from './exporter.ts'
import { capitalised, commentOn, priorityTable, tuningEntries, type TuningEntry } from './tuning-entries.ts'

/** What a server has its own code for. The other sections describe the studio's simulated bots. */
const SECTIONS = ['arbiter', 'fear', 'actors'] as const satisfies readonly (keyof Tuning)[]

export const tuningCppExporter: Exporter = {
  format: 'cpp',
  title: 'Tuning (C++ header)',
  help: 'Sources, priorities, and the arbiter and fear constants, for C++17.',
  onServer:
    "Needs a recompile. A stock server's priorities and fear numbers are compile-time constants: include this header and use its constants in their place. The C++ kit retunes without one.",
  defaultFileName: 'DroverTuning.h',
  async export(input) {
    const tuning = await exportableTuning(input)
    const entries = tuningEntries(tuning)
    const sections = SECTIONS.map((name) =>
      namespaced(name, entries.filter(({ path }) => path[0] === name).flatMap(constantOf)),
    )
    const text = `// ${GENERATED}
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

${namespaced('drover', [[sourcesOf(tuning), ...sections].join('\n\n')])}
`
    return { [input.fileName]: text }
  },
}

const namespaced = (name: string, lines: readonly string[]): string =>
  [`namespace ${name} {`, '', ...lines, '', `} // namespace ${name}`].join('\n')

function sourcesOf(tuning: Tuning): string {
  const table = priorityTable(tuning)
  const own = table.filter(({ isOwn }) => isOwn).map(({ name }) => name)
  const rows = table.map(
    ({ name, priority, help }) => `    {Source::${name}, "${name}", ${priority}, ${stringLiteral(help)}},`,
  )
  const declarations = `// A source's value is its place in kSources, not its priority, so a switch compiles when two priorities are equal.
enum class Source : std::uint16_t {
${table.map(({ name }) => `    ${name},`).join('\n')}
};

struct SourceInfo {
    Source source;
    std::string_view name;
    std::uint8_t priority;
    std::string_view help;
};

// From the highest priority down.
inline constexpr std::array<SourceInfo, ${table.length}> kSources = {{
${rows.join('\n')}
}};`

  return `${shieldedFromMacros(own, declarations)}

// A higher source displaces a lower one.
constexpr std::uint8_t priorityOf(Source source) {
    return kSources[static_cast<std::size_t>(source)].priority;
}

constexpr std::string_view nameOf(Source source) {
    return kSources[static_cast<std::size_t>(source)].name;
}`
}

/** A user may well call a source ERROR or NULL. */
function shieldedFromMacros(names: readonly string[], code: string): string {
  if (names.length === 0) return code
  return [
    '// In case a header has made a macro of one of these names.',
    ...names.flatMap((name) => [`#pragma push_macro("${name}")`, `#undef ${name}`]),
    '',
    code,
    '',
    ...names.map((name) => `#pragma pop_macro("${name}")`),
  ].join('\n')
}

function constantOf(entry: TuningEntry): string[] {
  const [type, literal] = typed(entry)
  const name = `k${entry.path.slice(1).map(capitalised).join('')}`
  return [`// ${commentOn(entry)}`, `inline constexpr ${type} ${name} = ${literal};`]
}

function typed({ value, schema }: TuningEntry): [type: string, literal: string] {
  if (typeof value === 'boolean') return ['bool', String(value)]
  if (typeof value === 'string') return ['std::string_view', stringLiteral(value)]
  if (typeof value === 'object') {
    const items = value.map((item) => stringLiteral(String(item)))
    return [`std::array<std::string_view, ${items.length}>`, `{${items.join(', ')}}`]
  }
  if (schema.type === 'integer') return ['std::int32_t', String(value)]
  return ['double', Number.isInteger(value) ? value.toFixed(1) : String(value)]
}

/** Users' words go only into literals, never comments. Octal escapes end after three digits; hex ones never do. */
function stringLiteral(text: string): string {
  const escaped = Array.from(encodeText(text), (byte) => {
    const character = String.fromCharCode(byte)
    if (/["\\?]/.test(character)) return `\\${character}`
    return /[ -~]/.test(character) ? character : `\\${byte.toString(8).padStart(3, '0')}`
  })
  return `"${escaped.join('')}"`
}
