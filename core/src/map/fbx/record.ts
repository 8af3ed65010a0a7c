/** An array is unpacked only if it is asked for: most of a file is normals, texture coordinates and animation. */
export type Value = number | string | (() => ArrayLike<number>)

/** FBX is a tree of these, whether it is saved as binary or as text. */
export interface FbxRecord {
  readonly name: string
  readonly values: Value[]
  readonly children: FbxRecord[]
}

/** Real files nest about six deep. */
export const MOST_DEPTH = 64

export const childOf = (record: FbxRecord | undefined, name: string): FbxRecord | undefined =>
  record?.children.find((child) => child.name === name)

/** The numbers of a record, in whichever way its version and encoding store an array. */
export function numbersOf(record: FbxRecord | undefined): ArrayLike<number> {
  const values = (childOf(record, 'a') ?? record)?.values ?? []
  const [first] = values
  return typeof first === 'function'
    ? first()
    : values.map((value) => (typeof value === 'number' ? value : NaN))
}

/** Reads an object's property by name, as its numbers. */
export function propertiesOf(object: FbxRecord | undefined): (name: string) => number[] {
  const table = childOf(object, 'Properties70') ?? childOf(object, 'Properties60')
  return (name) => {
    const entry = table?.children.find(({ values }) => values[0] === name)
    return entry?.values.filter((value) => typeof value === 'number') ?? []
  }
}
