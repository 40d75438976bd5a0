import { modelSize } from '../data/model.ts'
import type { Tier, TowerPlan } from '../data/plans.ts'
import type { Layout, Storey } from './layout.ts'
import { outline, span, widen } from './rect.ts'
import { plateOf, STOREY_HEIGHT, type Sketch } from './sketch.ts'

/** How far the sails reach from the hub, across and up. */
const SAIL_LENGTH = 7

interface TowerSite {
  /** The middle of the tower. */
  readonly x: number
  readonly z: number
  readonly floor: number
  readonly corner?: number
  readonly ascent: Storey['ascent']
}

/** Stacks tiers about one middle, and returns them from the ground up. The top one has no roof yet. */
export function stackTiers(sketch: Sketch, tiers: readonly Tier[], site: TowerSite): Storey[] {
  const storeys: Storey[] = []
  for (const { size, height = STOREY_HEIGHT, room, walls, hanging } of tiers) {
    const below = storeys.at(-1)
    const storey = sketch.storey({
      outline: outline(site.x - (size >> 1), site.z - (size >> 1), size, size, site.corner),
      floor: below ? plateOf(below) : site.floor,
      skin: sketch.skins[walls],
      ascent: below && site.ascent,
      railing: !room,
      slim: !room && size > 5 && sketch.style.roofs.house[0] !== 'flat',
      windows: walls === 'masonry' ? 'slits' : undefined,
      height,
      room,
      below,
    })
    if (hanging) {
      const { width, depth, top } = modelSize(hanging)
      sketch.fixture(hanging, site.x - (width >> 1), plateOf(storey) - top, site.z - (depth >> 1))
    }
    if (below?.room && sketch.style.raised && !site.corner && size <= tiers[0].size) {
      sketch.roof(below, 'lowHip', { reach: widen(below.outline, 2), base: plateOf(below) - 1 })
    }
    if (below && site.corner && size < span(below.outline)) sketch.roof(below, 'lowCone')
    storeys.push(storey)
  }
  return storeys
}

export function layOutTower(sketch: Sketch, plan: TowerPlan): Layout {
  const { style, dice } = sketch
  const floor = 1
  const storeys = stackTiers(sketch, dice.pick(plan.tiers), {
    x: 0,
    z: 0,
    floor,
    corner: plan.windmill ? 2 : 0,
    ascent: 'stairs',
  })
  const top = storeys[storeys.length - 1]
  const front = storeys[0].outline.z0
  sketch.roof(top, dice.pick(plan.windmill ? style.roofs.round : style.roofs.pavilion))
  if (plan.windmill) {
    const rect = { x0: -SAIL_LENGTH, z0: front - 2, x1: SAIL_LENGTH, z1: front - 2 }
    const y = plateOf(top) - 2
    sketch.feature({ kind: 'sails', rect, y }, y + SAIL_LENGTH)
  }
  return sketch.finish(
    { x: 0, z: front, floor },
    { x: 0, y: floor + 1, z: front, facing: 'north', kind: 'door' },
  )
}
