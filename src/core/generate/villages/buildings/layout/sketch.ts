import { modelSize, type Model } from '../data/model.ts'
import type { Materials, Skin, Style } from '../data/styles.ts'
import type { Dice } from '../dice.ts'
import type { Approach, Doorway, Feature, Fixture, Layout, Storey } from './layout.ts'
import { around, middle, outline, span, widen, type Outline, type Rect } from './rect.ts'
import { peakOf, type Roof, type RoofForm } from './roof.ts'

export const STOREY_HEIGHT = 4
/** Room above a roof or a chimney for what crowns it. */
const FINIAL = 3

export function plateOf({ floor, height }: Storey): number {
  return floor + height
}

/** Collects the parts of a layout, and measures it when they are all there. */
export class Sketch {
  readonly style: Style
  readonly dice: Dice
  readonly skins: Readonly<Record<keyof Style['walls'], Skin>>
  readonly storeys: Storey[] = []
  readonly roofs: Roof[] = []
  readonly doorways: Doorway[] = []
  readonly features: Feature[] = []
  raised = false
  private readonly fixtures: Fixture[] = []
  private readonly taken: Rect[] = []
  private top = 0

  constructor(style: Style, dice: Dice) {
    this.style = style
    this.dice = dice
    const { ground, upper, masonry, boards } = style.walls
    this.skins = {
      ground: dice.pick(ground),
      upper: dice.pick(upper),
      masonry: dice.pick(masonry),
      boards: dice.pick(boards),
    }
  }

  /** All that has been sketched so far. */
  get bounds(): Rect {
    return around(this.taken)
  }

  storey(storey: Storey): Storey {
    this.storeys.push(storey)
    this.take(widen(storey.outline, 1), plateOf(storey))
    return storey
  }

  /** Roofs a storey. A dome sits on a flat roof, inside the parapet where there is room. */
  roof(storey: Storey, form: RoofForm, changes: Partial<Roof> = {}): Roof {
    const { outline: walls, skin } = storey
    const plate = plateOf(storey)
    if (form === 'dome') {
      this.dome(storey, span(walls) - (span(walls) > 5 && walls.corner === 0 ? 2 : 0))
      return this.roof(storey, 'flat')
    }
    const ridge = walls.x1 - walls.x0 > walls.z1 - walls.z0 ? 'x' : 'z'
    const reach = form === 'flat' ? walls : widen(walls, 1)
    return this.addRoof({
      form,
      ridge,
      walls,
      plate,
      skin,
      closed: storey.room !== undefined,
      base: plate,
      reach,
      ...changes,
    })
  }

  dome(storey: Storey, size: number): void {
    const [x, z] = middle(storey.outline)
    const walls: Outline = outline(x - (size >> 1), z - (size >> 1), size, size)
    const base = plateOf(storey) + 1
    this.addRoof({
      form: 'dome',
      ridge: 'x',
      walls,
      plate: base,
      skin: storey.skin,
      closed: false,
      base,
      reach: walls,
    })
  }

  fixture(model: Model, x: number, y: number, z: number): void {
    const { width, depth, top } = modelSize(model)
    this.fixtures.push({ model, x, y, z })
    this.take(outline(x, z, width, depth), y + top)
  }

  /** Puts a model on the ground to the west of everything else. */
  beside(model: Model, z: number): void {
    this.fixture(model, this.bounds.x0 - modelSize(model).width, 0, z)
  }

  feature(feature: Feature, top = feature.y + FINIAL): void {
    this.features.push(feature)
    this.take(feature.rect, top)
  }

  finish(approach: Approach, frontDoor?: Doorway): Layout {
    const { x, z, floor } = approach
    if (floor > 0) this.take({ x0: x - 1, z0: z - floor, x1: x + 1, z1: z }, floor)
    const { raised, storeys, roofs, doorways, fixtures, features } = this
    return {
      raised,
      storeys,
      roofs,
      doorways,
      fixtures,
      features,
      approach,
      frontDoor,
      materials: this.chooseMaterials(),
      seed: this.dice.below(0x7fffffff),
      bounds: this.bounds,
      height: this.top + 1,
    }
  }

  private addRoof(roof: Roof): Roof {
    this.roofs.push(roof)
    this.take(roof.reach, peakOf(roof) + FINIAL)
    return roof
  }

  private take(rect: Rect, top: number): void {
    this.taken.push(rect)
    this.top = Math.max(this.top, top)
  }

  private chooseMaterials(): Materials {
    const { dice, style } = this

    const { stone, awning, wood, joinery, floor, log, plaster, accent, cloth } = style.materials
    return {
      stone: dice.pick(stone),
      awning: dice.pick(awning),
      wood: dice.pick(wood),
      joinery: dice.pick(joinery),
      floor: dice.pick(floor),
      log: dice.pick(log),
      plaster: dice.pick(plaster),
      accent: dice.pick(accent),
      cloth: dice.pick(cloth),
      ...dice.pick(style.schemes),
    }
  }
}
