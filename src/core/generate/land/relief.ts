import { lerp } from '../../math/scalar.ts'
import { Curve } from './curve.ts'
import { Field } from './field.ts'
import { Gullies } from './gullies.ts'
import type { Regions } from './regions.ts'
import type { LandSettings } from './settings.ts'

/** The step over which a mountain's slope is measured, in blocks. */
const PROBE = 6

/** What stands on the continent: hills, plateaus and mountains, in blocks above it. */
export class Relief {
  private readonly terrain: LandSettings['terrain']
  private readonly ridges: Field
  private readonly spurs: Field
  private readonly knots: Field
  private readonly crags: Field
  private readonly hills: Field
  private readonly gullies: Gullies
  private readonly mountainProfile: Curve
  private readonly plateauProfile: Curve

  constructor({ terrain }: LandSettings, seed: string) {
    const { mountains, hills, plateaus } = terrain
    this.terrain = terrain
    this.ridges = new Field(seed, 'ridges', mountains.peakWidth * 1.5)
    this.spurs = new Field(seed, 'spurs', mountains.peakWidth * 0.6)
    this.knots = new Field(seed, 'knots', mountains.peakWidth * 0.33)
    this.crags = new Field(seed, 'crags', mountains.peakWidth * 0.13)
    this.hills = new Field(seed, 'hills', hills.width * 1.3)
    this.gullies = new Gullies(seed, 'gullies', mountains.peakWidth * 0.19)
    this.mountainProfile = new Curve(mountains.profile)
    this.plateauProfile = new Curve(plateaus.profile)
  }

  /** At a place that has been classified. Detail narrower than `finest` is left out. */
  at(place: Regions, finest: number): number {
    const { hills, plateaus } = this.terrain
    let rise = 0
    if (place.plateau > 0) rise += this.plateauProfile.at(place.plateau) * plateaus.height
    if (place.hilliness > 0) {
      const hill = this.hills.at(place.x, place.z) * 0.5 + 0.5
      rise += hill * hills.height * place.hilliness * (1 - place.plateau * 0.75) * (1 - place.range * 0.7)
    }
    if (place.range > 0) rise += this.mountainAt(place, finest)
    return rise
  }

  /** How far above the continent a stream can spring here and still lie in a valley. */
  springHeight(place: Regions): number {
    const { hills, plateaus, mountains } = this.terrain
    const plateau = this.plateauProfile.at(place.plateau) * plateaus.height
    const mountain = this.mountainProfile.at(place.range * 0.55) * mountains.height
    return plateau * 0.8 + mountain * 0.8 + place.hilliness * hills.height * 0.12
  }

  private mountainAt(place: Regions, finest: number): number {
    const { range } = place
    const { height, erosion, peakWidth } = this.terrain.mountains
    // Knots break a ridge into a row of summits, and make it zigzag.
    const spur = this.spurs.at(place.x, place.z)
    const knot = this.knots.at(place.x, place.z)
    const x = place.x + knot * peakWidth * 0.035
    const z = place.z + spur * peakWidth * 0.07
    const ridge = this.ridges.at(x, z)
    const nearness = 1.04 - Math.sqrt(ridge * ridge + 0.002)
    const crest = nearness * nearness
    let shape = 0.24 + crest * (0.56 + (0.35 - Math.abs(knot)) * 0.16) + spur * (0.08 + crest * 0.14)
    if (erosion > 0 && peakWidth * 0.19 >= finest) {
      // The slope is eased across the crest, where gullies would otherwise crowd into needles.
      const flank = ridge / Math.sqrt(ridge * ridge + 0.03)
      const scale = (-flank * peakWidth * 0.3) / PROBE
      const slopeX = (this.ridges.at(x + PROBE, z) - ridge) * scale
      const slopeZ = (this.ridges.at(x, z + PROBE) - ridge) * scale
      const furrow = this.gullies.at(x, z, slopeX, slopeZ, finest)
      shape += lerp(0.6, furrow, Math.min(1, Math.abs(flank) * 1.8)) * erosion * 0.2
    }
    // The curve ends at 1, and ribs on the highest crests rise a little beyond it.
    const share = range * shape
    let rise = this.mountainProfile.at(share) + Math.max(0, share - 1)
    if (share > 0.3 && peakWidth * 0.1 >= finest) {
      rise += (0.35 - Math.abs(this.crags.at(x, z))) * Math.min(share - 0.3, 0.3) * erosion * 0.36
    }
    return rise * height * Math.min(1, range * 8)
  }
}
