import fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { expect, it } from 'vitest'
import { applyEdits, editDocument } from './index.ts'

const key = fc.constantFrom('a', 'b', 'c', 'é "d"')
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.integer(), fc.boolean(), fc.constantFrom('x', '// y', ',]', 'long '.repeat(15))),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}))
const gaps = fc.infiniteStream(
  fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' // note\n', '/* note */', '\n// note\n'),
)

/** Writes a document in a careless hand, with numbered comments. `inside` says which entry each lies within. */
function written(root, gapStream) {
  const comments = []
  const gap = (inside) => gapStream.next().value.replace('note', () => `note ${comments.push(inside) - 1}.`)
  const paths = []
  function write(item, path) {
    if (typeof item !== 'object') return JSON.stringify(item)
    const isList = Array.isArray(item)
    const entries = Object.entries(item).map(([name, inner]) => {
      const own = [...path, isList ? Number(name) : name]
      paths.push(own)
      return gap(path) + (isList ? '' : `${JSON.stringify(name)}: `) + write(inner, own) + gap(path)
    })
    paths.push([...path, isList ? item.length : 'new'])
    const body =
      entries.join(',') + (entries.length > 0 && gapStream.next().value === ' ' ? ',' : '') + gap(path)
    return isList ? `[${body}]` : `{${body}}`
  }
  return { text: gap([]) + write(root, []), comments, paths }
}

function changed(root, path, replacement) {
  const copy = structuredClone(root)
  const parent = path.slice(0, -1).reduce((inner, step) => inner[step], copy)
  if (replacement !== undefined) parent[path.at(-1)] = replacement
  else if (Array.isArray(parent)) parent.splice(path.at(-1), 1)
  else Reflect.deleteProperty(parent, path.at(-1))
  return copy
}

it('changes one value, and keeps every other value and every comment outside it', () => {
  const root = fc.dictionary(key, value, { noNullPrototype: true })
  const property = fc.property(
    root,
    gaps,
    fc.nat(),
    fc.option(value, { nil: undefined, freq: 2 }),
    (data, gapStream, pick, replacement) => {
      const { text, comments, paths } = written(data, gapStream)
      const path = paths[pick % paths.length]
      const edited = editDocument(text, path, replacement)
      const errors = []
      expect(parse(edited, errors, { allowTrailingComma: true })).toEqual(changed(data, path, replacement))
      expect(errors).toEqual([])
      comments.forEach((inside, number) => {
        if (!path.every((step, depth) => inside[depth] === step)) expect(edited).toContain(`note ${number}.`)
      })
    },
  )
  fc.assert(property, { seed: 1, numRuns: 2000 })
})

it('gives for a batch of edits the very text that they give one at a time', () => {
  const step = fc.tuple(fc.nat(), fc.option(value, { nil: undefined, freq: 3 }))
  const root = fc.dictionary(key, value, { noNullPrototype: true })
  const property = fc.property(root, gaps, fc.array(step, { maxLength: 12 }), (data, gapStream, steps) => {
    const { text } = written(data, gapStream)
    let oneAtATime = text
    const edits = steps.map(([pick, value]) => {
      const { paths } = written(parse(oneAtATime), gapStream)
      const path = paths[pick % paths.length]
      oneAtATime = editDocument(oneAtATime, path, value)
      return { path, value }
    })
    expect(applyEdits(text, edits)).toBe(oneAtATime)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

it('gives each entry of a list a line once they outgrow one', () => {
  const spots = ['a', 'b', 'c'].map((id) => ({ id: id.repeat(30) }))
  const edits = spots.map((value, index) => ({ path: ['spots', index], value }))
  const lines = spots.map(({ id }) => `\t\t{ "id": "${id}" }`).join(',\r\n')
  expect(applyEdits('{\r\n\t"a": 1\r\n}', edits)).toBe(
    `{\r\n\t"a": 1,\r\n\t"spots": [\r\n${lines}\r\n\t]\r\n}`,
  )
})

it('adds one line for one entry, in the manner of the file', () => {
  expect(editDocument('{\r\n\t"a": 1 // one\r\n}', ['b', 'c'], 2)).toBe(
    '{\r\n\t"a": 1, // one\r\n\t"b": { "c": 2 }\r\n}',
  )
})

it('edits a file that starts with a byte-order mark', () => {
  expect(editDocument('\uFEFF{ "a": 1 }', ['a'], 2)).toBe('\uFEFF{ "a": 2 }')
})
