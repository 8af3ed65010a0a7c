import { z } from 'zod'
import { suggestName, type Problem } from '../problems/index.ts'

export type Checked<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problems: readonly Problem[] }

type Path = readonly (string | number)[]
type Issue = z.core.$ZodIssue

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
}

/** Checks plain data against a schema and fills in its defaults. Each problem has the `path` of its value.
 * `whole` is what to call the data itself. */
export function checkValue<Schema extends z.ZodType>(
  data: unknown,
  schema: Schema,
  whole?: string,
): Checked<z.output<Schema>> {
  // Only here, before issues are finalised, does zod say which keys an object allows.
  const knownKeys = new WeakMap<object, string[]>()
  const result = schema.safeParse(data, {
    reportInput: true,
    error: (issue) => {
      if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
        knownKeys.set(issue.keys, Object.keys(issue.inst.shape))
      }
      return undefined
    },
  })
  if (result.success) return { ok: true, value: result.data }

  const problems = result.error.issues.flatMap((issue): Problem[] => {
    const path = issue.path.filter((key) => typeof key !== 'symbol')
    if (issue.code !== 'unrecognized_keys')
      return [{ severity: 'error', path, ...explain(issue, nameOfPath(path, whole)) }]
    return issue.keys.map((key) => ({
      code: 'unknown-key',
      severity: 'error',
      path: [...path, key],
      message: `"${key}" is not a key of ${nameOfPath(path, whole)}.`,
      remedy: suggestName(key, knownKeys.get(issue.keys) ?? []),
    }))
  })
  // A misspelt key often explains a missing one, so it comes first.
  const isMisspelt = (problem: Problem): number => Number(problem.code === 'unknown-key')
  return { ok: false, problems: problems.sort((a, b) => isMisspelt(b) - isMisspelt(a)) }
}

function explain(issue: Issue, name: string): Pick<Problem, 'code' | 'message' | 'remedy'> {
  if (issue.code === 'custom') {
    const { code = 'bad-value', remedy = 'Correct it.' } = (issue.params ?? {}) as Partial<Problem>
    return { code, message: issue.message, remedy }
  }

  const [input, choices] = inputAndChoices(issue)
  if (input === undefined) {
    const wanted =
      issue.code === 'invalid_type' ? TYPE_NAMES[issue.expected] : choices?.map(shown).join(' or ')
    return {
      code: 'missing-key',
      message: `${name} is missing.`,
      remedy: `Add it${wanted ? ` as ${wanted}` : ''}.`,
    }
  }

  const message = `${name} cannot be ${shown(input)}.`
  if (choices) {
    const areNames = typeof input === 'string' && choices.every((choice) => typeof choice === 'string')
    const remedy = areNames ? suggestName(input, choices) : `Use ${choices.map(shown).join(' or ')}.`
    return { code: 'bad-value', message, remedy }
  }
  return { code: 'bad-value', message, remedy: remedyFor(issue) }
}

function inputAndChoices(issue: Issue): [input: unknown, choices?: readonly unknown[]] {
  if (issue.code === 'invalid_value') return [issue.input, issue.values]
  if (issue.code === 'invalid_union' && issue.discriminator !== undefined && 'options' in issue) {
    return [(issue.input as Record<string, unknown>)[issue.discriminator], issue.options]
  }
  return [issue.input]
}

function remedyFor(issue: Issue): string {
  if (issue.code === 'invalid_type') return `Write ${TYPE_NAMES[issue.expected] ?? issue.expected}.`
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return `${issue.message.replace(/\.$/, '')}.`

  const [inclusive, exclusive, limit] =
    issue.code === 'too_small'
      ? ['at least', 'more than', issue.minimum]
      : ['at most', 'less than', issue.maximum]
  const bound = `${issue.inclusive === false ? exclusive : inclusive} ${limit}`
  if (issue.origin === 'array') return `Give it ${bound} ${limit === 1 ? 'entry' : 'entries'}.`
  return issue.origin === 'string'
    ? `Use ${bound} ${limit === 1 ? 'character' : 'characters'}.`
    : `Use ${bound}.`
}

/** As in `agents[0].heightYards`. */
export function nameOfPath(path: Path, whole = 'this file'): string {
  if (path.length === 0) return whole
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('')
}

function shown(value: unknown): string {
  // No more than this can show, and the whole may be too deep to write out.
  let valuesLeft = 100
  const start = (_: string, inner: unknown): unknown => (valuesLeft-- > 0 ? inner : null)
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value, start)
  return text.length > 40 ? `${text.slice(0, 37)}…` : text
}
