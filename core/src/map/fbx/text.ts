import { decodeText } from '../../text/index.ts'
import { MOST_TEXT_BYTES, requireFileSize } from '../limits.ts'
import { damagedMap, headOf, type MapSource } from '../map-mesh.ts'
import { MOST_DEPTH, type FbxRecord } from './record.ts'
import { requireReadableVersion } from './version.ts'

/** A comment, a quoted string, a brace, or a word, which is a record's name if a colon ends it. */
const TOKEN = /;.*|"[^"]*"?|[{}]|[^\s,;"{}:]+:?/g

export function parseText({ path, bytes }: MapSource): FbxRecord {
  requireFileSize(bytes.length, path, MOST_TEXT_BYTES)
  const version = versionIn(headOf(bytes))
  if (version !== undefined) requireReadableVersion(version)
  const text = decodeText(bytes)
  const fault = (message: string, offset: number): Error =>
    damagedMap(path, message, text.slice(0, offset).split(/\r\n?|\n/).length)
  const open: FbxRecord[] = [{ name: '', values: [], children: [] }]
  let current: FbxRecord | undefined

  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith(';')) continue
    if (token.endsWith(':') && !token.startsWith('"')) {
      current = { name: token.slice(0, -1), values: [], children: [] }
      open.at(-1)!.children.push(current)
    } else if (token === '}' && open.length > 1) {
      open.pop()
      current = undefined
    } else if (!current || token === '}' || open.length > MOST_DEPTH) {
      throw fault(`"${token.slice(0, 40)}" does not belong here in an FBX file.`, index)
    } else if (token === '{') {
      open.push(current)
      current = undefined
    } else current.values.push(valueOf(token))
  }
  if (open.length > 1) throw fault(`The file is cut short within "${open[1]!.name}".`, text.length)
  return open[0]!
}

/** The oldest files give it only in their first comment. */
function versionIn(head: string): number | undefined {
  const stated = /FBXVersion:\s*(\d+)/.exec(head)?.[1]
  if (stated) return Number(stated)
  const commented = /^; FBX (\d\.\d)/.exec(head)?.[1]
  return commented ? 1000 * Number(commented) : undefined
}

function valueOf(token: string): number | string {
  if (token.startsWith('"')) return token.slice(1, -1)
  const number = Number(token)
  return Number.isNaN(number) ? token : number
}
