import type { Vec3 } from '@drover/core/internal/space'
import type { Look } from './painter.ts'
import { rgba } from './shapes.ts'

/** A lit shape, drawn once for each `instanceOf`. */
export const SOLID: Look = {
  vertex: `void main() {
    vec3 point = position * world3.xyz;
    // One that lies has fallen forward, and rests on its side.
    if (world0.w > 0.5) point = vec3(point.y - 0.5 * world3.y, 0.15 * world3.x - 0.6 * point.x, point.z);
    vec2 turned = mat2(world1.x, world1.y, -world1.y, world1.x) * point.xz;
    tint = world2;
    put(world0.xyz + vec3(turned.x, point.y, turned.y), 0.0);
  }`,
  fragment: `void main() {
    vec3 normal = faceNormal();
    float light = 0.55 + 0.3 * dot(normal, normalize(eye - place)) + 0.3 * dot(normal, normalize(vec3(-0.55, 0.7, 0.45)));
    gl_FragColor = vec4(tint.rgb * light, tint.a);
  }`,
}

export function instanceOf(
  base: Vec3,
  sizeYards: Vec3,
  heading: number,
  colour: string,
  { lies = false, alpha = 1 } = {},
): number[] {
  const turn = [Math.cos(heading), Math.sin(heading), 0, 0]
  return [...base, Number(lies), ...turn, ...rgba(colour, alpha), ...sizeYards, 0]
}
