import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { INSIDE, type Part } from './inside.ts'

export interface BundledPackage {
  readonly folder: string
  readonly hasWebAssembly: boolean
}

interface Manifest {
  readonly name: string
  readonly version: string
  readonly license?: unknown
}

const LICENCE_FILE = /^(licen[cs]e|copying)/i
const NOTICE_FILE = /^(notice|third-?party-?notices)/i
// electron-vite moves this code into one file with its config, and keeps only `import.meta.url` true.
const LICENCES = fileURLToPath(new URL('licences', import.meta.url))
const INSIDE_FILE = 'build/notices/inside.ts'
const RULE = '='.repeat(80)

/** The whole text. It throws for a package whose terms are not known, so that no build ships without them. */
export function noticesFor(packages: readonly BundledPackage[], preface: string): string {
  const described = packages.map(describe).sort((a, b) => a.heading.localeCompare(b.heading, 'en'))
  const headingsByTerms = new Map<string, Set<string>>()
  for (const { heading, terms } of described) {
    headingsByTerms.set(terms, (headingsByTerms.get(terms) ?? new Set<string>()).add(heading))
  }
  const referredTo = new Set(described.flatMap(({ parts }) => parts.map(({ licence }) => licence)))
  const sections = [
    ...[...headingsByTerms].map(([terms, headings]) => section([...headings].join('\n'), terms)),
    ...[...referredTo]
      .filter((licence) => !licence.startsWith('https:'))
      .map((licence) => section(`The text of ${licence}`, read(LICENCES, `${licence}.txt`))),
  ]
  return `${[preface, ...sections].join('\n\n')}\n`
}

function describe({ folder, hasWebAssembly }: BundledPackage) {
  const { name, version, license } = JSON.parse(read(folder, 'package.json')) as Manifest
  const files = readdirSync(folder).sort()
  const textsOf = (pattern: RegExp): string[] =>
    files.filter((file) => pattern.test(file)).map((file) => read(folder, file))
  const licences = textsOf(LICENCE_FILE).filter(Boolean)
  const parts = INSIDE[name] ?? []

  if (licences.length === 0 && !parts.some(({ licence }) => licence === license)) {
    throw new Error(
      `${name} ${version} is bundled, but ${folder} holds no licence. Find its terms and add them to ${INSIDE_FILE}, or do without it.`,
    )
  }
  if (hasWebAssembly && !INSIDE[name]) {
    throw new Error(
      `${name} ${version} brings WebAssembly, which may hold other people's work. List what is compiled into it in ${INSIDE_FILE}.`,
    )
  }
  return {
    heading: `${name} ${version}${typeof license === 'string' ? ` (${license})` : ''}`,
    terms: [...parts.map(creditFor), ...licences, ...textsOf(NOTICE_FILE)].join('\n\n'),
    parts,
  }
}

const creditFor = ({ name, copyright, licence }: Part): string =>
  `Contains: ${name}\nCopyright (c) ${copyright}\nLicence: ${licence}${licence.startsWith('https:') ? '' : ', whose text is at the end of this file'}`

const section = (heading: string, text: string): string => `${RULE}\n${heading}\n${RULE}\n\n${text}`

const read = (folder: string, file: string): string =>
  readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').replace(/^\n+/, '').trimEnd()
