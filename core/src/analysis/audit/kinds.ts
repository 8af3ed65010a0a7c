/** What the audit looks for, the gravest first. */
export const FAULT_KINDS = [
  'no-way-back',
  'through-barrier',
  'into-magma',
  'keep-out',
  'frozen',
  'fallback',
] as const

export type FaultKind = (typeof FAULT_KINDS)[number]

export interface FaultInfo {
  readonly title: string
  readonly help: string
  readonly remedy: string
}

export const FAULTS: Readonly<Record<FaultKind, FaultInfo>> = {
  'no-way-back': {
    title: 'No way back',
    help: 'A leg goes down to where the victim cannot walk back from.',
    remedy:
      'Lower the slope or the climb of the agent that fear paths on, or fence or block the drop, or add a way up.',
  },
  'through-barrier': {
    title: 'Through a barrier',
    help: "A leg passes through the map's geometry or a closed door.",
    remedy: 'Turn fear.ignoresDoors off, or lower the climb that takes the navmesh over the obstacle.',
  },
  'into-magma': {
    title: 'Into magma or slime',
    help: "A leg runs from safe ground into the magma or slime of a server's tiles.",
    remedy: 'Block it with an unwalkable area, and export the tiles.',
  },
  'keep-out': {
    title: 'Into a keep-out zone',
    help: 'A leg enters a keep-out zone, or leaves a keep-in zone.',
    remedy: 'Wall or fence the zone off, or shorten the legs.',
  },
  frozen: {
    title: 'Time frozen',
    help: 'The victim stands still while its legs are refused.',
    remedy: 'Make more room, or lower fear.retryMs, fear.minPathYards or fear.failuresBeforeFallback.',
  },
  fallback: {
    title: 'Fallback',
    help: 'So many legs fail in a row that the victim ignores its caster.',
    remedy: 'Make more room, or lower fear.minPathYards or fear.quietMinYards.',
  },
}

export const byKind = <Value>(valueOf: (kind: FaultKind) => Value): Record<FaultKind, Value> =>
  Object.fromEntries(FAULT_KINDS.map((kind) => [kind, valueOf(kind)])) as Record<FaultKind, Value>
