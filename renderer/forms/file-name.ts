/** Why a scenario or a variant, whose name is its file's, cannot be called this. */
export function faultInFileName(name: string, kind: string, taken: readonly string[]): string | undefined {
  if (!/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,63}$/u.test(name))
    return 'Use up to 64 letters, digits, spaces, - and _.'
  // Windows and macOS do not tell names apart by their case.
  return taken.some((other) => other.toLowerCase() === name.toLowerCase())
    ? `A ${kind} has this name already.`
    : undefined
}
