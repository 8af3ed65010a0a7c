/** "No way back" for `no-way-back`. */
export const titleOfCode = (code: string): string =>
  code[0]!.toUpperCase() + code.slice(1).replaceAll('-', ' ')
