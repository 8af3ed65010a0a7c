import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser'

/** A node of jsonc-parser's tree, but its offset is from its parent's start, so a splice moves few others. */
export interface TextNode {
  readonly type: Node['type']
  offset: number
  length: number
  parent?: TextNode | undefined
  readonly children?: TextNode[]
}

/** JSON text with a syntax tree that follows each splice, so that a thousand edits need only one parse. */
export class JsonText {
  #text: string
  #root: TextNode | undefined

  constructor(text: string) {
    this.#text = text
    this.#root = treeOf(text)
  }

  get text(): string {
    return this.#text
  }

  find(path: readonly (string | number)[]): TextNode | undefined {
    return this.#root && findNodeAtLocation(this.#root, [...path])
  }

  /** Changes what lies between a list's or an object's entries. */
  splice(parent: TextNode | undefined, start: number, end: number, middle: string): void {
    this.#text = this.#text.slice(0, start) + middle + this.#text.slice(end)
    const growth = middle.length - (end - start)
    for (let node = parent; node; node = node.parent) {
      const [children, from] = [node.children!, end - startOf(node)]
      for (let at = children.length - 1; at >= 0 && children[at]!.offset >= from; at--)
        children[at]!.offset += growth
      node.length += growth
    }
  }

  replace(node: TextNode, json: string): void {
    const { parent, offset } = node
    this.splice(parent, startOf(node), endOf(node), json)
    const fresh = Object.assign(treeOf(json)!, { parent, offset })
    if (parent) parent.children![parent.children!.lastIndexOf(node)] = fresh
    else this.#root = fresh
  }

  /** Puts in a last entry: `text` holds it, and any white space round it. */
  push(parent: TextNode, at: number, text: string): void {
    this.splice(parent, at, at, text)
    const entry = treeOf(parent.type === 'array' ? `[${text}]` : `{${text}}`)!.children![0]!
    parent.children!.push(Object.assign(entry, { parent, offset: at - startOf(parent) + entry.offset - 1 }))
  }

  /** Takes out an entry, with the text from `start` to `end` that holds it. */
  cut(entry: TextNode, start: number, end: number): void {
    const siblings = entry.parent?.children
    if (siblings) siblings.splice(siblings.lastIndexOf(entry), 1)
    else this.#root = undefined
    this.splice(entry.parent, start, end, '')
  }
}

export const startOf = ({ offset, parent }: TextNode): number => offset + (parent ? startOf(parent) : 0)
export const endOf = (node: TextNode): number => startOf(node) + node.length

function treeOf(text: string): TextNode | undefined {
  const root: TextNode | undefined = parseTree(text, [], { allowTrailingComma: true })
  if (root) makeRelative(root)
  return root
}

function makeRelative({ offset, children = [] }: TextNode): void {
  for (const child of children) {
    makeRelative(child)
    child.offset -= offset
  }
}
