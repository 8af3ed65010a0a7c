import { AUDIT_LAYERS } from '../../audit/layers.ts'
import { COMPARE_LAYERS } from '../../compare/layers.ts'
import { TIMELINE_LAYERS } from '../../timeline/layers.ts'
import { SCENARIO_LAYERS } from '../../scenarios/layers.ts'
import { VALIDATION_LAYERS } from '../../validation/layers.ts'
import type { Layer } from '../layer.ts'
import { actorLabelLayer, actorLayer } from './actors.ts'
import { fearRingLayer } from './fear-rings.ts'
import { gridLayer } from './grid.ts'
import { hazardLayer } from './hazards.ts'
import { mapLayer } from './map.ts'
import { navmeshLayer } from './navmesh.ts'
import { pathLayer } from './paths.ts'

/** Where labels collide, those of an earlier layer keep their place. */
export const LAYERS: readonly Layer[] = [
  mapLayer,
  navmeshLayer,
  gridLayer,
  ...VALIDATION_LAYERS,
  actorLayer,
  pathLayer,
  actorLabelLayer,
  hazardLayer,
  fearRingLayer,
  ...AUDIT_LAYERS,
  ...COMPARE_LAYERS,
  ...TIMELINE_LAYERS,
  ...SCENARIO_LAYERS,
]
