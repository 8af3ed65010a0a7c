import type { ActorKind } from '@drover/core/internal/runtime/commands'
import { Bot, Gamepad2, Milestone, PawPrint, Skull, type LucideIcon } from 'lucide-react'

export const KIND_ICONS: Record<ActorKind, LucideIcon> = {
  player: Gamepad2,
  bot: Bot,
  summon: PawPrint,
  totem: Milestone,
  npc: Skull,
}
