import { AUDIT_LAYERS } from '../../audit/layers.ts'
import { COMPARE_LAYERS } from '../../compare/layers.ts'
import { editingLayer, MARKUP_LAYERS } from '../../editor/layers.ts'
import { SCENARIO_LAYERS } from '../../scenarios/layers.ts'
import { TIMELINE_LAYERS } from '../../timeline/layers.ts'
import { VALIDATION_LAYERS } from '../../validation/layers.ts'
import type { Layer } from '../layer.ts'
import { actorLabelLayer } from './actor-labels.ts'
import { actorLayer } from './actors.ts'
import { doorLayer } from './doors.ts'
import { fearRingLayer } from './fear-rings.ts'
import { gridLayer } from './grid.ts'
import { hazardLayer, obstacleLayer } from './hazards.ts'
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
  obstacleLayer,
  doorLayer,
  fearRingLayer,
  ...MARKUP_LAYERS,
  editingLayer,
  ...AUDIT_LAYERS,
  ...COMPARE_LAYERS,
  ...TIMELINE_LAYERS,
  ...SCENARIO_LAYERS,
]
