import { isModelId } from '../../../document/stampUse.ts'
import { featureSeed, mix } from '../../../math/hash.ts'
import { cached } from '../../../math/memo.ts'
import type { Preset } from './data/plans.ts'
import { PRESETS } from './data/presets.ts'
import { STYLES } from './data/styles.ts'
import { Dice } from './dice.ts'
import { layOutHouse } from './layout/house.ts'
import type { Layout } from './layout/layout.ts'
import { layOutModel, layOutPlot } from './layout/open.ts'
import { Sketch } from './layout/sketch.ts'
import { layOutTower } from './layout/tower.ts'
import { designOwn } from './own.ts'
import { layoutToDesign } from './placement.ts'
import type { BuildingKind, BuildingStyle, Design, PresetDesign } from './types.ts'

export const BUILDING_KINDS: readonly BuildingKind[] = PRESETS

/**
 * A kind has this many variants in each style, and their mirror images. A fixed number lets the tests walk every
 * building that can be generated, and lets blocks be reused while a slider moves.
 */
export const VARIANTS = 48

const PRESETS_BY_ID = new Map(PRESETS.map((preset) => [preset.id, preset]))
const designs = new Map<string, PresetDesign>()

function layOut({ plan }: Preset, sketch: Sketch): Layout {
  switch (plan.form) {
    case 'house':
      return layOutHouse(sketch, plan)
    case 'tower':
      return layOutTower(sketch, plan)
    case 'model':
      return layOutModel(sketch, plan)
    default:
      return layOutPlot(sketch, plan)
  }
}

export function designVariant(
  preset: Preset,
  style: BuildingStyle,
  variant: number,
  mirrored: boolean,
): PresetDesign {
  const key = `${preset.id} ${style} ${variant}`
  const layout = layOut(preset, new Sketch(STYLES[style], new Dice(featureSeed('building', key))))
  const { bounds, height, approach, frontDoor: door } = layout
  return {
    kind: preset,
    style,
    key,
    layout,
    mirrored,
    height,
    width: bounds.x1 - bounds.x0 + 1,
    depth: bounds.z1 - bounds.z0 + 1,
    entrance: layoutToDesign(layout, mirrored, [approach.x, 0, 0])[0],
    doors: door?.kind === 'door' ? [layoutToDesign(layout, mirrored, [door.x, door.y, door.z])] : [],
  }
}

/** Measures one building of a kind, without making its blocks. */
export function designBuilding({ id }: BuildingKind, style: BuildingStyle, seed: number): PresetDesign {
  return designPreset(id, style, (mix(seed) >>> 0) % (2 * VARIANTS))
}

/** What `designHouse` makes this design from. */
export function choiceOf({ key, mirrored, own }: Design): number {
  return own ? 0 : 2 * Number(key.slice(key.lastIndexOf(' ') + 1)) + Number(mirrored)
}

/** The choice is twice the variant, and one more for its mirror image. */
export function designHouse(id: string, style: BuildingStyle, choice: number): Design {
  return isModelId(id) ? designOwn(id, style) : designPreset(id, style, choice)
}

function designPreset(id: string, style: BuildingStyle, choice: number): PresetDesign {
  return cached(designs, `${id} ${style} ${choice}`, () => {
    const preset = PRESETS_BY_ID.get(id)
    if (!preset) throw new Error(`There is no kind of building called "${id}".`)
    return designVariant(preset, style, choice >> 1, (choice & 1) === 1)
  })
}
