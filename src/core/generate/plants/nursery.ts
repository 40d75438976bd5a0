import { blockId } from '../../blocks/registry.ts'
import type { TreeKind } from '../../document/recipe/trees.ts'
import { createRandom, featureSeed, hash2 } from '../../math/hash.ts'
import { lerp } from '../../math/scalar.ts'
import { runsOf, type Run } from './model.ts'
import { outlineOf, type Outline } from './outline.ts'
import { Sketch } from './sketch.ts'
import { SPECIES } from './species/index.ts'
import type { Species } from './species/species.ts'

export const SIZES = 8
export const VARIANTS = 5

/** One individual, drawn once and then stamped wherever it is wanted, in any of eight orientations. */
export class TreeModel {
  readonly runs: readonly Run[]
  /** The farthest that it reaches from its root along x or z. */
  readonly reach: number
  private knownOutline: Outline | undefined

  constructor(runs: readonly Run[]) {
    this.runs = runs
    this.reach = runs.reduce((reach, { x, z }) => Math.max(reach, Math.abs(x), Math.abs(z)), 0)
  }

  get outline(): Outline {
    return (this.knownOutline ??= outlineOf(this.runs))
  }
}

/** All the individuals of one species. They are the same in every world, and each is drawn when first wanted. */
export class Stock {
  /** Lying along x, y and z. */
  readonly logs: readonly number[]
  readonly leaves: readonly number[]
  readonly kind: TreeKind
  /** How far from its root it touches the ground. */
  readonly foot = 1
  private readonly species: Species
  private readonly models = new Array<TreeModel | undefined>(SIZES * VARIANTS)

  constructor(kind: TreeKind) {
    this.kind = kind
    this.species = SPECIES[kind]
    this.logs = ['x', 'y', 'z'].map((axis) => blockId(`${this.species.log}[axis=${axis}]`))
    this.leaves = this.species.leaves.map(blockId)
  }

  height(growth: number): number {
    return lerp(this.species.height[0], this.species.height[1], growth)
  }

  radius(growth: number): number {
    return lerp(this.species.radius[0], this.species.radius[1], growth)
  }

  /** About how many columns lie under a crown. */
  shade(growth: number): number {
    const radius = this.radius(growth)
    return Math.PI * radius * radius * this.species.fullness
  }

  model(growth: number, variant: number): TreeModel {
    const size = Math.round(growth * (SIZES - 1))
    return (this.models[size * VARIANTS + variant] ??= this.draw(size, variant))
  }

  /** A number for one of its models, which `modelAt` takes. */
  indexOf(model: TreeModel): number {
    return this.models.indexOf(model)
  }

  modelAt(index: number): TreeModel {
    return this.model(Math.floor(index / VARIANTS) / (SIZES - 1), index % VARIANTS)
  }

  private draw(size: number, variant: number): TreeModel {
    const sketch = new Sketch(createRandom(hash2(featureSeed('', this.kind), size, variant)))
    const growth = size / (SIZES - 1)
    const height = this.height(growth) * sketch.between(0.92, 1.1)
    this.species.draw(sketch, { growth, height, radius: this.radius(growth) * sketch.between(0.94, 1.04) })
    return new TreeModel(runsOf(sketch))
  }
}

export const NURSERY = Object.fromEntries(
  (Object.keys(SPECIES) as TreeKind[]).map((kind) => [kind, new Stock(kind)]),
) as Readonly<Record<TreeKind, Stock>>
