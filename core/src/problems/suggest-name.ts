const MOST_NAMES_LISTED = 8

/** The remedy for a name that is not one of `known`: the nearest right name, and the choices if they are few. */
export function suggestName(typed: string, known: readonly string[]): string {
  const [nearest] = known
    .map((name) => ({ name, distance: distanceBetween(typed.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance)
  if (!nearest) return 'There is none to choose from: declare it first, or remove it.'

  const isTypo = nearest.distance <= Math.max(2, typed.length / 3)
  if (isTypo || known.length > MOST_NAMES_LISTED) return `Did you mean "${nearest.name}"?`
  return `Use ${known.length > 1 ? 'one of ' : ''}${known.map((name) => `"${name}"`).join(', ')}.`
}

function distanceBetween(typed: string, name: string): number {
  // The commonest slip is to leave off the unit, as in "radius" for "radiusYards".
  if (typed !== name && typed.length > 2 && name.startsWith(typed)) return 1

  let previous = Array.from({ length: name.length + 1 }, (_, column) => column)
  for (let row = 1; row <= typed.length; row++) {
    const current = [row]
    for (let column = 1; column <= name.length; column++) {
      const swap = previous[column - 1]! + (typed[row - 1] === name[column - 1] ? 0 : 1)
      current.push(Math.min(swap, previous[column]! + 1, current[column - 1]! + 1))
    }
    previous = current
  }
  return previous[name.length]!
}
