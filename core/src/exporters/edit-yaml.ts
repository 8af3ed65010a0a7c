// The library's own writer would respace the whole file, so these edits splice the text at its nodes' offsets.
import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Node,
  type Pair,
  type YAMLMap,
} from 'yaml'
import { cannotEdit, endedWith } from './existing-text.ts'

/** Follows each line that we added, so that a later export can take it away again. */
const MARK = '# Drover'
const STEP = '  '

type Path = readonly string[]
type Entry = Pair<Node, Node | null>

/** One line of a list. The note, which must be one line too, goes in its comment. */
interface Item {
  readonly text: string
  readonly note: string
}

/** A YAML file of nested maps, in which numbers and lists of text are set while every other character stays. */
export class YamlText {
  #text = ''
  #root: Node | null = null
  readonly #file: string
  readonly #lineEnd: string

  constructor(text: string, file: string, lineEnd: string) {
    this.#file = file
    this.#lineEnd = lineEnd
    this.#load(text)
  }

  get text(): string {
    return this.#text
  }

  has(path: Path): boolean {
    return this.#entriesAlong(path).length === path.length
  }

  get isEmpty(): boolean {
    return isBlank(this.#root)
  }

  numberAt(path: Path): number | undefined {
    const node = this.#entriesAlong(path)[path.length - 1]?.value
    return isScalar(node) && typeof node.value === 'number' ? node.value : undefined
  }

  set(path: Path, value: number): void {
    if (this.numberAt(path) === value) return
    const entries = this.#entriesAlong(path)
    const [last, rest] = [entries.at(-1), path.slice(entries.length)]
    const node = last ? last.value : this.#root
    if (node?.anchor || !(isBlank(node) || (rest.length > 0 ? isMap(node) : isScalar(node))))
      throw this.#unusual(path)

    if (rest.length === 0) this.#replace(last!, String(value))
    else if (isMap(node) && node.flow) this.#addInline(node, rest, value)
    else this.#addLines(last, node, rest, ` ${value}`)
    if (this.numberAt(path) !== value) throw this.#unusual(path)
  }

  /** Puts `items` in the list at `path`, in the place of those that we added before and that `isReplaced` picks. */
  setItems(path: Path, items: readonly Item[], isReplaced: (text: string) => boolean): void {
    if (items.length > 0) this.#openList(path)
    const entry = this.#entriesAlong(path)[path.length - 1]
    if (!entry) return
    const list = isSeq<Node>(entry.value) && !entry.value.flow ? entry.value : undefined
    const spans = (list?.items ?? []).flatMap((item) => {
      const [start, end] = [this.#lineStart(item.range![0]), this.#nextLine(item.range![1] - 1)]
      const isOurs = this.#text.slice(item.range![1], end).trimStart().startsWith(MARK)
      return isOurs && isScalar(item) && isReplaced(String(item.value)) ? [{ start, end }] : []
    })
    if (spans.length + items.length === 0) return

    const indent = list ? this.#indentOf(list) : this.#indentOf(entry.key) + STEP
    const lines = items.map(
      ({ text, note }) => `${indent}- ${JSON.stringify(text)} ${MARK}: ${note}${this.#lineEnd}`,
    )
    const at = spans[0]?.start ?? this.#nextLine((list?.items.at(-1) ?? entry.key).range![1] - 1)
    const between = spans.map(({ end }, index) => this.#text.slice(end, spans[index + 1]?.start))
    const after = spans.length > 0 ? between.join('') : this.#text.slice(at)
    this.#load(endedWith(this.#text.slice(0, at), this.#lineEnd) + lines.join('') + after)
    if (isBlank(this.#entriesAlong(path).at(-1)!.value)) this.prune(path, () => false)
  }

  /** Leaves at `path` a list with an item a line, or a bare key that can take one. */
  #openList(path: Path): void {
    const entries = this.#entriesAlong(path)
    const [last, rest] = [entries.at(-1), path.slice(entries.length)]
    const node = last ? last.value : this.#root
    const parents = [this.#root, ...entries.map(({ value }) => value)].slice(0, path.length)
    const isPlain = parents.every((each) => isBlank(each) || (isMap(each) && !each.flow && !each.anchor))
    const isEmpty = isBlank(node) || (isSeq(node) && node.items.length === 0)
    if (!isPlain || node?.anchor || !(rest.length > 0 || isEmpty || (isSeq(node) && !node.flow)))
      throw this.#unusual(
        path,
        'Write that part with each key, and each item after its "-", on a line of its own.',
      )

    if (rest.length > 0) this.#addLines(last, node, rest, '')
    else if (isEmpty && node) this.#splice(node.range![0], node.range![1], '')
  }

  /** Removes the lines under `path` that we added and no longer want, and the keys of ours that this leaves empty. */
  prune(path: Path, isWanted: (path: Path) => boolean): void {
    const entry = this.#entriesAlong(path)[path.length - 1]
    if (!entry) return
    if (isMap(entry.value))
      for (const inner of entriesOf(entry.value)) this.prune([...path, nameOf(inner)], isWanted)

    const { key, value } = this.#entriesAlong(path).at(-1)!
    const [start, end] = [this.#lineStart(key.range![0]), this.#nextLine(key.range![1])]
    const isOurs = this.#text.slice(start, end).trimEnd().endsWith(MARK)
    if (isOurs && !isMap(value) && !isWanted(path)) this.#splice(start, end, '')
  }

  #replace({ key, value }: Entry, written: string): void {
    const [start = 0, end = 0] = value?.range ?? []
    const afterColon = this.#text.indexOf(':', key.range![1]) + 1
    if (end > start) this.#splice(start, end, written)
    else this.#splice(afterColon, afterColon, ` ${written}`)
  }

  #addInline(map: YAMLMap, path: Path, value: number): void {
    const entry = path
      .map(keyText)
      .reduceRight(
        (inner, key, at) => (at === 0 ? `${key}: ${inner}` : `{ ${key}: ${inner} }`),
        String(value),
      )
    const start = map.range![0] + 1
    this.#splice(start, start, ` ${entry}${map.items.length > 0 ? ',' : ' '}`)
  }

  #addLines(parent: Entry | undefined, node: Node | null, path: Path, value: string): void {
    // A written null, such as ~, has to make way.
    if (isScalar(node) && node.source) {
      this.#splice(node.range![0], node.range![1], '')
    }
    const siblings = isMap(node) ? entriesOf(node) : []
    const indent = siblings[0]
      ? this.#indentOf(siblings[0].key)
      : parent
        ? this.#indentOf(parent.key) + STEP
        : ''
    const previous = siblings.at(-1) ?? parent
    const at = previous ? this.#nextLine(endOf(previous) - 1) : this.#text.length
    const lines = path.map((key, depth) => {
      const written = depth === path.length - 1 ? value : ''
      return `${indent}${STEP.repeat(depth)}${keyText(key)}:${written} ${MARK}${this.#lineEnd}`
    })
    this.#load(endedWith(this.#text.slice(0, at), this.#lineEnd) + lines.join('') + this.#text.slice(at))
  }

  /** One for each key of the path, as far as the file has them. */
  #entriesAlong(path: Path): Entry[] {
    const entries: Entry[] = []
    for (const key of path) {
      const node = entries.length > 0 ? entries.at(-1)!.value : this.#root
      const entry = isMap(node) ? entriesOf(node).find((each) => nameOf(each) === key) : undefined
      if (!entry) break
      entries.push(entry)
    }
    return entries
  }

  #indentOf({ range }: Node): string {
    return ' '.repeat(range![0] - this.#lineStart(range![0]))
  }

  #lineStart(offset: number): number {
    return offset === 0 ? 0 : this.#text.lastIndexOf('\n', offset - 1) + 1
  }

  #nextLine(offset: number): number {
    return this.#text.indexOf('\n', offset) + 1 || this.#text.length
  }

  #splice(start: number, end: number, middle: string): void {
    this.#load(this.#text.slice(0, start) + middle + this.#text.slice(end))
  }

  #load(text: string): void {
    const lineCounter = new LineCounter()
    const { contents, errors } = parseDocument(text, { lineCounter })
    const line = errors[0] && lineCounter.linePos(errors[0].pos[0]).line
    if (line !== undefined)
      throw cannotEdit(this.#file, 'This is not valid YAML.', 'Correct it here first.', line)
    this.#text = text
    this.#root = contents
  }

  #unusual(path: Path, remedy = 'Write that part as plain keys and values, with no anchor or alias.'): Error {
    const message = `${path.join('.')} cannot be set without changing something else.`
    return cannotEdit(this.#file, message, remedy)
  }
}

const entriesOf = (map: YAMLMap): Entry[] => map.items as Entry[]
const nameOf = ({ key }: Entry): string => (isScalar(key) ? String(key.value) : '')
const isBlank = (node: Node | null): boolean => node === null || (isScalar(node) && node.value === null)
const keyText = (key: string): string => (/^[a-z]+$/i.test(key) ? key : `"${key}"`)

/** Where an entry's last value ends. The node's own range would take in the comments that follow. */
function endOf({ key, value }: Entry): number {
  if (isMap(value) && !value.flow) return endOf(entriesOf(value).at(-1)!)
  return isNode(value) && !isBlank(value) ? value.range![1] : key.range![1]
}
