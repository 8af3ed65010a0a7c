type Column = Float64Array | Int32Array | Uint8Array

/** How many actors there is room for at first. */
export const FIRST_CAPACITY = 16
export const NOBODY = -1

/** A table with a row for each actor's index. Its columns are its fields: typed arrays, and other tables. */
export class Columns {
  /** Doubles the rows. Every column is replaced, so none may be held across this call. */
  grow(): void {
    for (const [name, field] of Object.entries(this) as [string, Column | Columns][]) {
      if (field instanceof Columns) field.grow()
      else {
        const larger = new (field.constructor as new (length: number) => Column)(2 * field.length)
        larger.set(field)
        Object.assign(this, { [name]: larger })
      }
    }
  }

  /** Zeroes a row, for the next actor that has its index. */
  clear(index: number, capacity: number): void {
    for (const field of Object.values(this) as (Column | Columns)[]) {
      if (field instanceof Columns) field.clear(index, capacity)
      else field.fill(0, (index * field.length) / capacity, ((index + 1) * field.length) / capacity)
    }
  }
}
