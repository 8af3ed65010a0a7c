import { COMPARE_LAYERS } from '../features/compare/layers.ts'
import { editingLayer, MARKUP_LAYERS } from '../features/editor/layers.ts'
import { drawTool } from '../features/editor/tools/draw-tool.ts'
import { gizmoTool } from '../features/editor/tools/gizmo-tool.ts'
import { pickTool } from '../features/editor/tools/pick-tool.ts'
import { AUDIT_LAYERS } from '../features/fear/audit/layers.ts'
import { AUDIT_TOOLS } from '../features/fear/audit/tools.ts'
import { fearRingLayer } from '../features/fear/fear-rings.ts'
import { faultLayer, faultTool } from '../features/hunt/fault-marks.ts'
import { NAVMESH_LAYERS } from '../features/navmesh/layers.ts'
import { leapLayer } from '../features/navmesh/leap-layer.ts'
import { navmeshLayer } from '../features/navmesh/navmesh-layer.ts'
import { NAVMESH_TOOLS } from '../features/navmesh/tools.ts'
import { actorLabelLayer } from '../features/playback/actor-labels.ts'
import { hazardLayer, obstacleLayer } from '../features/playback/hazards.ts'
import { pathLayer } from '../features/playback/paths.ts'
import { findingLayer } from '../features/problems/layer.ts'
import { RECORDING_LAYERS } from '../features/recordings/layers.ts'
import { SCENARIO_LAYERS } from '../features/scenarios/layers.ts'
import { connectPlay } from '../features/scenarios/play/controls.ts'
import { SCENARIO_TOOLS } from '../features/scenarios/tools.ts'
import { TIMELINE_LAYERS } from '../features/timeline/layers.ts'
import type { Layer } from '../viewport/layer.ts'
import { actorLayer } from '../viewport/layers/actors.ts'
import { doorLayer } from '../viewport/layers/doors.ts'
import { gridLayer } from '../viewport/layers/grid.ts'
import { mapLayer } from '../viewport/layers/map.ts'
import type { StageParts } from '../viewport/mount-stage.ts'
import { cameraTool } from '../viewport/tools/camera-tool.ts'
import { connectFlyKeys } from '../viewport/tools/fly-keys.ts'
import { selectTool } from '../viewport/tools/select-tool.ts'
import type { Tool } from '../viewport/tools/tool.ts'

/** Where labels collide, those of an earlier layer keep their place. */
export const LAYERS: readonly Layer[] = [
  mapLayer,
  navmeshLayer,
  leapLayer,
  gridLayer,
  ...NAVMESH_LAYERS,
  findingLayer,
  faultLayer,
  actorLayer,
  pathLayer,
  actorLabelLayer,
  ...RECORDING_LAYERS,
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

/** The first that takes a drag or a click has it. */
const TOOLS: readonly Tool[] = [
  ...NAVMESH_TOOLS,
  ...AUDIT_TOOLS,
  ...SCENARIO_TOOLS,
  drawTool,
  gizmoTool,
  selectTool,
  faultTool,
  pickTool,
  cameraTool,
]

export const VIEWPORT_PARTS: StageParts = {
  layers: LAYERS,
  tools: TOOLS,
  controls: [connectFlyKeys, connectPlay],
}
