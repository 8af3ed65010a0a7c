// A project in which everything that has a name is used, and several things share one.
import { parseDocument, valueOrThrow } from '../../settings/index.ts'
import { documentKindOf, FORMATS } from '../documents.ts'

const TUNING = `{
  "formatVersion": 1,
  "sources": { /* ours */ "ESCORT": { "priority": 70, "help": "ESCORT" } },
  "priorities": { "ESCORT": 75 },
  "arbiter": { "optIn": ["ESCORT"] },
  "rules": {
    "escortFirst": { "higher": ["ESCORT"], "lower": ["QUEST"] },
    "fightFirst": { "higher": ["KITING"], "lower": ["ESCORT", "LOOT"] }
  },
  "behaviours": { "kiting": { "source": "ESCORT" } },
  "ownBehaviours": { "rally": { "source": "ESCORT", "goal": { "toward": [3, 0, 4] } } }
}`

export const KEEP = {
  'drover.json': `{
  // The keep.
  "formatVersion": 1,
  "world": { "worldUnitsPerYard": 1 },
  "maps": [{ "file": "maps/keep.obj" }],
  "bake": { "gridOrigin": [-20, 0, -10], "bounds": { "min": [-20, -1, -10], "max": [20, 5, 10] } },
  "agents": [{ "id": "human" }, { "id": "ogre" }],
  "areas": [{ "id": "mud" }],
  "doors": [{ "id": "gate", "position": [5, 0, 1], "widthYards": 3, "heightYards": 4, "depthYards": 0.5 }],
  "zones": [{ "id": "gate", "outline": [[0, 0, 0], [4, 0, 0], [0, 0, 4]] }],
  "areaVolumes": [{ "id": "mud", "area": "mud", "outline": [[0, 0, 0], [4, 0, 0], [0, 0, 4]], "agents": ["ogre", "human"] }],
  "links": [{ "id": "hop", "from": [1, 0, 1], "to": [2, 1, 2], "area": "mud" }],
  "spawns": [{ "id": "start", "position": [-8, 0, 2] }],
  "markers": [{ "id": "den", "position": [9, 0, 3], "agents": ["ogre"] }],
  "routes": [{ "id": "den", "from": "start", /* home */ "to": "den" }],
  "waivers": [
    { "code": "route-missing", "subject": "den", "reason": "den" },
    { "code": "marker-off-mesh", "subject": "den", "reason": "It hangs." },
    { "code": "island", "agent": "ogre", "position": [7, 2, 7], "reason": "A roof." }
  ]
}`,
  'tuning.json': TUNING,
  'variants/old.json': TUNING,
  'scenarios/raid.json': `{
  "formatVersion": 1,
  "durationMs": 9000,
  "actors": [
    { "id": "you", "kind": "player", "position": [1, 0, 2] },
    { "id": "mages", "kind": "bot", "class": "mage", "count": 2, "leader": "you", "position": [1, 0, 0], "quest": [[2, 0, 2], [3, 0, 3], [4, 0, 4]] },
    { "id": "boss", "kind": "npc", "agent": "ogre", "position": [9, 0, 0] }
  ],
  "events": [
    // Walk in.
    { "atMs": 0, "type": "input", "actor": "you", "keys": ["forward"], "headingDegrees": 30 },
    { "atMs": 100, "type": "request", "actor": "boss", "source": "ESCORT", "chase": { "target": "mages-2" } },
    { "atMs": 200, "type": "post", "actor": "mages", "point": [6, 0, 6] },
    { "atMs": 2500, "type": "door", "door": "gate", "open": true },
    { "atMs": 5000, "type": "aura", "aura": "fear", "target": "mages", "caster": "boss", "durationMs": 900 }
  ],
  "expect": [
    { "type": "zone", "actor": "mages", "zone": "gate", "stays": "out" },
    { "type": "reaches", "actor": "you", "position": [8, 0, -2] }
  ]
}`,
}

export const read = (texts, file) =>
  valueOrThrow(parseDocument(texts[file], file, FORMATS[documentKindOf(file)]))
