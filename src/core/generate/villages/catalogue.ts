import { featureSeed, mix, unit, type Random } from '../../math/hash.ts'
import {
  BUILDING_KINDS,
  designBuilding,
  designOwn,
  type BuildingKind,
  type Design,
  type Role,
} from './buildings/index.ts'
import type { Site } from './site.ts'

const RANK = { hamlet: 0, village: 1, town: 2 } as const

/** The designer's home that a roll from 0 to 1 falls on, if any. Shares that add up to more than all are scaled down. */
export function ownHome({ own, style }: Site, roll: number): Design | undefined {
  const homes = own.filter(({ role }) => role === 'home')
  let ticket =
    roll *
    Math.max(
      1,
      homes.reduce((sum, { share }) => sum + share, 0),
    )
  const home = homes.find(({ share }) => (ticket -= share) < 0)
  return home && designOwn(home.id, style)
}

/** The designer's buildings that this village has one of. */
export function ownLandmarks({ own, style, seed }: Site): Design[] {
  return own
    .filter(({ id, role, share }) => role === 'civic' && unit(mix(seed ^ featureSeed('', id))) < share)
    .map(({ id }) => designOwn(id, style))
}

/** Chooses what one village builds, by role, weight and limit. The planner names no kind of building. */
export class Catalogue {
  private readonly site: Site
  private readonly random: Random
  private readonly kinds: readonly BuildingKind[]
  private readonly built: readonly { readonly design: Design }[]

  /** `built` is the village's growing list of plots. */
  constructor(site: Site, random: Random, built: readonly { readonly design: Design }[]) {
    this.site = site
    this.random = random
    this.built = built
    this.kinds = BUILDING_KINDS.filter(
      ({ trade, smallest }) => (trade ?? site.trade) === site.trade && RANK[smallest] <= RANK[site.size],
    )
  }

  /** The kinds that only the village's trade has. */
  get ofTrade(): BuildingKind[] {
    return this.kinds.filter(({ trade }) => trade !== undefined)
  }

  design(kind: BuildingKind): Design {
    return designBuilding(kind, this.site.style, (this.random() * 0x100000000) | 0)
  }

  /** A new design in one of these roles, or nothing when all their kinds are at their limits. */
  choose(...roles: readonly Role[]): Design | undefined {
    const open = this.kinds.filter(
      (kind) =>
        roles.includes(kind.role) &&
        this.built.filter(({ design }) => design.kind === kind).length < (kind.limit ?? Infinity),
    )
    let ticket = this.random() * open.reduce((sum, { weight }) => sum + weight, 0)
    const kind = open.find(({ weight }) => (ticket -= weight) < 0)
    return kind && this.design(kind)
  }
}
