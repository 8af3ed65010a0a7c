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

/** Reads an object's property by name, as its numbers. What the object leaves out, its template gives. */
export function propertiesOf(
  object: FbxRecord | undefined,
  template?: FbxRecord,
): (name: string) => number[] {
  const entries = [object, template].flatMap(
    (each) => (childOf(each, 'Properties70') ?? childOf(each, 'Properties60'))?.children ?? [],
  )
  return (name) => {
    const entry = entries.find(({ values }) => values[0] === name)
    return entry?.values.filter((value) => typeof value === 'number') ?? []
  }
}

/** The file's defaults for one type of object. */
export function templateOf(root: FbxRecord, type: string): FbxRecord | undefined {
  const definition = childOf(root, 'Definitions')?.children.find(({ values }) => values[0] === type)
  return childOf(definition, 'PropertyTemplate')
}
