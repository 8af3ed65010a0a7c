// Everything that has a name, and every key that refers to one. A test holds this to the schemas.
import { PROJECT_FILE, scenarioPath, TUNING_FILE } from '../project/index.ts'
import { ACTOR_KEYS, memberIds, type ScenarioActor } from '../runtime/commands/index.ts'
import type { JsonPath } from '../settings/index.ts'
import { valueAt, type Document, type DocumentKind } from './documents.ts'

/** Each kind is declared in one list of one kind of document: by its `id`, or in a tuning by its key. */
export const DECLARATIONS = {
  source: ['tuning', 'sources'],
  behaviour: ['tuning', 'ownBehaviours'],
  agent: ['project', 'agents'],
  area: ['project', 'areas'],
  piece: ['project', 'pieces'],
  door: ['project', 'doors'],
  'area-volume': ['project', 'areaVolumes'],
  override: ['project', 'overrides'],
  link: ['project', 'links'],
  spawn: ['project', 'spawns'],
  marker: ['project', 'markers'],
  route: ['project', 'routes'],
  zone: ['project', 'zones'],
  actor: ['scenario', 'actors'],
} as const satisfies Record<string, readonly [DocumentKind, string]>

export type NamedKind = keyof typeof DECLARATIONS

const NAMED_KINDS = Object.keys(DECLARATIONS) as NamedKind[]

export interface Named {
  readonly kind: NamedKind
  readonly name: string
  /** For an actor: the name of its scenario. */
  readonly scenario?: string | undefined
}

/** The keys, at any depth, whose text or list of texts names something, and the kinds that each may mean. */
export const REFERENCES: Record<DocumentKind, Partial<Record<string, readonly NamedKind[]>>> = {
  project: {
    agent: ['agent'],
    agents: ['agent'],
    area: ['area'],
    from: ['spawn', 'marker'],
    to: ['spawn', 'marker'],
    subject: ['spawn', 'marker', 'route', 'link'],
  },
  tuning: { source: ['source'], optIn: ['source'], higher: ['source'], lower: ['source'] },
  scenario: {
    agent: ['agent'],
    door: ['door'],
    zone: ['zone'],
    source: ['source'],
    ...Object.fromEntries([...ACTOR_KEYS].map((key) => [key, ['actor']])),
  },
}

export const kindOfList = (list: unknown): NamedKind | undefined =>
  NAMED_KINDS.find((kind) => DECLARATIONS[kind][1] === list)

export const nounOf = (kind: string): string => kind.replace('-', ' ')

export function homeOf({ kind, scenario = '' }: Named): string {
  const homes = { project: PROJECT_FILE, tuning: TUNING_FILE, scenario: scenarioPath(scenario) }
  return homes[DECLARATIONS[kind][0]]
}

/** The kinds of document that can refer to things of these kinds. */
export const documentsNaming = (kinds: readonly NamedKind[]): DocumentKind[] =>
  (Object.keys(REFERENCES) as DocumentKind[]).filter((document) =>
    Object.values(REFERENCES[document]).some((meant) => meant!.some((kind) => kinds.includes(kind))),
  )

/** The path of each thing of a kind that a document declares, by its name. */
export function declaredIn({ value }: Document, kind: NamedKind): Map<string, JsonPath> {
  const [, list] = DECLARATIONS[kind]
  const entries = valueAt(value, [list]) as readonly { id: string }[] | Record<string, unknown>
  return new Map<string, JsonPath>(
    Array.isArray(entries)
      ? entries.map(({ id }: { id: string }, index) => [id, [list, index]])
      : Object.keys(entries).map((name) => [name, [list, name]]),
  )
}

/** What the entry at `path` is called: a group of actors goes by its members' names too. */
export function namesAt({ value }: Document, path: JsonPath): string[] {
  if (typeof path[1] === 'string') return [path[1]]
  const entry = valueAt(value, path) as ScenarioActor
  return path[0] === 'actors' ? [...new Set([entry.id, ...memberIds(entry)])] : [entry.id]
}
