export const ROLES = ['tank', 'healer', 'melee', 'ranged'] as const

export type Role = (typeof ROLES)[number]

export const fightsInMelee = (role: Role | undefined): boolean => role === 'tank' || role === 'melee'
