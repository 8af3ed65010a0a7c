import type { Item } from '@drover/core/internal/editing'
import {
  Box,
  Boxes,
  Crop,
  DoorClosed,
  Flag,
  MapPin,
  Mountain,
  Route,
  ShieldBan,
  Spline,
  Waves,
  type LucideIcon,
} from 'lucide-react'

interface Kind {
  readonly name: string
  readonly plural: string
  readonly icon: LucideIcon
  readonly colour: string
}

/** How each of the level's lists is named and coloured, in the outliner's order. */
export const KINDS: Record<Item['list'], Kind> = {
  maps: { name: 'Map', plural: 'Maps', icon: Box, colour: '#c3c9d4' },
  pieces: { name: 'Piece', plural: 'Pieces', icon: Boxes, colour: '#c3c9d4' },
  doors: { name: 'Door', plural: 'Doors', icon: DoorClosed, colour: '#e0a36a' },
  spawns: { name: 'Spawn', plural: 'Spawns', icon: Flag, colour: '#7be495' },
  markers: { name: 'Marker', plural: 'Markers', icon: MapPin, colour: '#f4f1a3' },
  links: { name: 'Link', plural: 'Links', icon: Spline, colour: '#ff9de2' },
  routes: { name: 'Route', plural: 'Routes', icon: Route, colour: '#d5dcff' },
  areaVolumes: { name: 'Area volume', plural: 'Area volumes', icon: Waves, colour: '#5fe0d0' },
  overrides: { name: 'Override volume', plural: 'Overrides', icon: Mountain, colour: '#c4a1ff' },
  zones: { name: 'Zone', plural: 'Zones', icon: ShieldBan, colour: '#ff8f85' },
  bounds: { name: 'Bake bounds', plural: 'Bounds', icon: Crop, colour: '#aeb9cc' },
}

export const objectTitle = (name: string): string => name || 'Unnamed'
