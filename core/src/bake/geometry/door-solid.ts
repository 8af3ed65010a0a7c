import { doorCorners, type LocalDoor } from '../../runtime/navigation/index.ts'
import { add, turnedAboutUp } from '../../space/index.ts'
import { box, type Solid } from './shapes.ts'

/** For drawing and picking. */
export function doorSolid(door: LocalDoor): Solid {
  const { corners, faces } = box(...doorCorners(door, 0))
  return { corners: corners.map((corner) => add(door.base, turnedAboutUp(corner, door.turnRadians))), faces }
}
