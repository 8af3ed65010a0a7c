// The pages of docs/settings, made from the schemas. `npm run snapshots` writes them, and `npm test` fails when they are stale.
import { z } from 'zod'
import { projectFormat } from '@drover/core/internal/project'
import {
  FEAR_PROFILES,
  parseTuning,
  profileSwitches,
  tuningFormat,
} from '@drover/core/internal/runtime/tuning'
import type { JsonSchema } from '@drover/core/internal/settings'
import { scenarioFormat } from '@drover/core/internal/simulation/scenario'

const FILES = {
  project: {
    title: 'drover.json',
    schema: projectFormat.schema,
    guide: '[Maps](../maps.md) and [baking](../baking.md)',
  },
  tuning: {
    title: 'tuning.json',
    schema: tuningFormat.schema,
    guide: '[Priorities](../priorities.md), [fear](../fear.md) and [behaviours](../behaviours.md)',
  },
  scenario: {
    title: 'scenarios/*.json',
    schema: scenarioFormat.schema,
    guide: '[Scenarios](../scenarios.md)',
  },
}

/** By file name. */
export function settingsPages(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(FILES).map(([name, { title, schema, guide }]) => {
      const blocks = [
        '<!-- Written by `npm run snapshots`. Change the schema, not this page. -->',
        `# Settings: ${title}`,
        `Every key, with its range and default. For how they work together, see ${guide}.`,
        'In a heading, `list[]` is any entry of a list, `list[kind]` one with that `type`, and `NAME` any name.',
        ...sections('', z.toJSONSchema(schema, { io: 'input', target: 'draft-7' })),
        ...(name === 'tuning' ? fearProfiles() : []),
      ]
      return [`${name}.md`, `${blocks.join('\n\n')}\n`]
    }),
  )
}

/** A schema holds one default for each switch, and a profile sets others. */
function fearProfiles(): string[] {
  const names = Object.keys(FEAR_PROFILES)
  const profiles = names.map((profile) => parseTuning({ fear: { profile } }).fear)
  const switches = Object.keys(profileSwitches) as (keyof typeof profileSwitches)[]
  return [
    '## Fear profiles',
    'What each `fear.profile` sets.',
    table(
      ['Switch', ...names.map(code)],
      switches.map((key) => [code(key), ...profiles.map((fear) => code(fear[key]))]),
    ),
  ]
}

/** A table of a node's own values, then the sections of the groups and lists within it. */
function sections(path: string, node: JsonSchema, help = node.description): string[] {
  const variants = node.oneOf ?? node.anyOf?.filter(({ properties }) => properties)
  if (variants?.length)
    return variants.flatMap((variant) => sections(path.replace(/\[\]$/, `[${tagOf(variant)}]`), variant))
  const entry = entryOf(node)
  if (entry && !node.properties)
    return sections(`${path}${node.type === 'array' ? '[]' : '.NAME'}`, entry, help ?? entry.description)

  const heading = path
    ? [`${/\.(?!NAME$)/.test(path) ? '###' : '##'} \`${path}\``, ...(help ? [help] : [])]
    : []
  const children = childrenOf(node)
  const within = (key: string): string => (path ? `${path}.${key}` : key)
  if (children.length > 1 && children.every(([, child]) => isAlike(child, children[0]![1])))
    return [...heading, ...alikeGroups(children), ...ownEntries(children, within)]

  const rows = children.filter(([, child]) => !isNested(child))
  return [
    ...heading,
    ...(rows.length > 0 ? [valuesTable(rows, node.required)] : []),
    ...children
      .filter(([, child]) => isNested(child))
      .flatMap(([key, child]) => sections(within(key), child)),
  ]
}

type Child = [key: string, node: JsonSchema]

/** Groups of one shape, such as the classes: what each key means, once, and then their defaults side by side. */
function alikeGroups(groups: readonly Child[]): string[] {
  const keys = plainChildren(groups[0]![1])
  const defaultsOf = (group: JsonSchema): string[] => plainChildren(group).map(([, node]) => defaultOf(node))
  return [
    table(
      ['Key', 'Values', 'Meaning'],
      keys.map(([key, node]) => [code(key), valuesOf(node), node.description ?? '']),
    ),
    table(
      ['Defaults', ...keys.map(([key]) => code(key))],
      groups.map(([name, group]) => [code(name), ...defaultsOf(group)]),
    ),
  ]
}

/** What such groups hold by name, such as each class's abilities, as one more set of groups. */
function ownEntries(groups: readonly Child[], within: (key: string) => string): string[] {
  const keys = childrenOf(groups[0]![1]).flatMap(([key, node]) => (isNested(node) ? key : []))
  return keys.flatMap((key) => {
    const entries = groups.flatMap(([group, node]) =>
      childrenOf(node.properties![key] as JsonSchema).map(([name, entry]): Child => [
        `${group}: ${name}`,
        entry,
      ]),
    )
    return [`### \`${within(`NAME.${key}.NAME`)}\``, ...alikeGroups(entries)]
  })
}

function valuesTable(rows: readonly Child[], required: readonly string[] = []): string {
  return table(
    ['Key', 'Values', 'Default', 'Meaning'],
    rows.map(([key, node]) => [
      code(key),
      valuesOf(node),
      required.includes(key) ? 'required' : defaultOf(node),
      meaningOf(node),
    ]),
  )
}

function valuesOf(node: JsonSchema): string {
  if (node.const !== undefined) return code(node.const)
  if (node.enum) return node.enum.map(code).join(', ')
  if (node.anyOf) return node.anyOf.map(valuesOf).join(', or ')
  if (Array.isArray(node.items))
    return node.items.length === 3 ? '`[x, y, z]`' : `${node.items.length} numbers`
  const entry = entryOf(node)
  if (entry) return `${node.type === 'array' ? 'a list' : 'by name'}: ${valuesOf(entry)}`
  if (node.type === 'boolean') return '`true`, `false`'
  if (node.type === 'string') return node.examples ? 'a source' : 'text'
  if (node.minimum === undefined || node.maximum === undefined) return 'a number'
  const unit = typeof node.unit === 'string' ? node.unit : ''
  return `${node.minimum} to ${node.maximum} ${unit}`.trim() + (node.type === 'integer' ? ', whole' : '')
}

const meaningOf = (node: JsonSchema): string =>
  node.description ?? node.anyOf?.map(meaningOf).find(Boolean) ?? ''
const defaultOf = ({ default: value }: JsonSchema): string => (value === undefined ? '' : code(value))

const childrenOf = ({ properties = {} }: JsonSchema): Child[] =>
  Object.entries(properties).filter(
    (child): child is Child => typeof child[1] === 'object' && !isTag(child[0], child[1]),
  )
const plainChildren = (node: JsonSchema): Child[] => childrenOf(node).filter(([, child]) => !isNested(child))

/** What a list holds, or a group whose keys the user names. */
function entryOf({ items, additionalProperties }: JsonSchema): JsonSchema | undefined {
  const entry = items ?? additionalProperties
  return typeof entry === 'object' && !Array.isArray(entry) ? entry : undefined
}

function isNested(node: JsonSchema): boolean {
  const entry = entryOf(node)
  return node.properties !== undefined || (node.oneOf ?? node.anyOf ?? (entry ? [entry] : [])).some(isNested)
}

function isAlike(a: JsonSchema, b: JsonSchema): boolean {
  const keysOf = (node: JsonSchema): string =>
    childrenOf(node)
      .map(([key]) => key)
      .join()
  return a.properties !== undefined && keysOf(a) === keysOf(b)
}

/** The key that tells one kind of entry from another, which goes in the heading. */
const isTag = (key: string, node: JsonSchema): boolean => key !== 'formatVersion' && node.const !== undefined

function tagOf({ properties = {} }: JsonSchema): string {
  const tag = Object.entries(properties).find(([key, node]) => typeof node === 'object' && isTag(key, node))
  return tag ? String((tag[1] as JsonSchema).const) : ''
}

function code(value: unknown): string {
  return `\`${typeof value === 'string' ? value : JSON.stringify(value).replaceAll(',', ', ')}\``
}

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [header, header.map(() => '---'), ...rows].map(line).join('\n')
}
