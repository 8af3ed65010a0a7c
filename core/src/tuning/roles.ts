export const ROLES = ['tank', 'healer', 'melee', 'ranged'] as const

export type Role = (typeof ROLES)[number]
