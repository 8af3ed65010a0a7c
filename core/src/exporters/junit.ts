import type { CheckCase, CheckReport } from '../analysis/runs/index.ts'

type Attributes = Readonly<Record<string, string | number | undefined>>

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** A check's report as the JUnit XML that CI servers read. What was not tested is skipped. */
export function junitOf({ suites }: CheckReport, title = 'drover check'): string {
  const lines = suites.flatMap(({ name, cases }) => [
    `  <testsuite${attributes({ name, ...countsOf(cases) })}>`,
    ...cases.map((each) => `    ${testCase(name, each)}`),
    '  </testsuite>',
  ])
  const all = attributes({ name: title, ...countsOf(suites.flatMap(({ cases }) => cases)) })
  return ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites${all}>`, ...lines, '</testsuites>', ''].join(
    '\n',
  )
}

function countsOf(cases: readonly CheckCase[]): Attributes {
  const count = (wanted: CheckCase['status']): number =>
    cases.filter(({ status }) => status === wanted).length
  return { tests: cases.length, failures: count('failed'), errors: 0, skipped: count('untested') }
}

function testCase(classname: string, { name, status, message, file, line }: CheckCase): string {
  let body = `<system-out>${status}: ${escaped(message)}</system-out>`
  if (status === 'failed') body = `<failure${attributes({ message })}>${escaped(message)}</failure>`
  if (status === 'untested') body = `<skipped${attributes({ message })}/>`
  return `<testcase${attributes({ classname, name, file, line })}>${body}</testcase>`
}

function attributes(values: Attributes): string {
  return Object.entries(values)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${escaped(String(value))}"`))
    .join('')
}

/** XML cannot hold most control characters at all, even as entities. */
function escaped(text: string): string {
  return text.replace(/[&<>"]|\p{Cc}/gu, (character) => ENTITIES[character] ?? ' ')
}
