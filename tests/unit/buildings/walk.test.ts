import { describe, expect, test } from 'vitest'
import { PRESETS } from '../../../src/core/generate/villages/buildings/data/presets.ts'
import { designVariant, VARIANTS } from '../../../src/core/generate/villages/buildings/design.ts'
import {
  BUILDING_STYLES,
  doorsOf,
  entranceOf,
  FACINGS,
  footprintOf,
  type Design,
  type Placement,
} from '../../../src/core/generate/villages/buildings/index.ts'
import { eachCell, inset } from '../../../src/core/generate/villages/buildings/layout/rect.ts'
import { layoutToWorld } from '../../../src/core/generate/villages/buildings/placement.ts'
import { contains, type Vec3 } from '../../../src/core/math/geometry.ts'
import type { Volume } from '../../../src/core/voxels/volume.ts'
import { blockAt, cellKey, DIRT, GRASS, leaks, onFlatGround, SIDES, STEPS, walk, WATER } from './site.ts'

type Side = keyof typeof STEPS

function faultsOfBlock(volume: Volume, x: number, y: number, z: number, reached: Set<number>): string[] {
  const block = blockAt(volume, x, y, z)
  const { properties } = block
  const faults: string[] = []
  if (block.falls && !blockAt(volume, x, y - 1, z).solid) faults.push('would fall')
  if (block.solid) return faults
  if (volume.get(x, y, z) === WATER) {
    const around: Vec3[] = [[x, y - 1, z], ...SIDES.map(([, [dx, dz]]): Vec3 => [x + dx, y, z + dz])]
    const holds = (cell: Vec3) =>
      blockAt(volume, ...cell).solid || /water$|farmland/.test(blockAt(volume, ...cell).name)
    if (!around.every(holds)) faults.push('would run out')
  }
  if ('hanging' in properties && !volume.get(x, y + (properties.hanging === 'true' ? 1 : -1), z))
    faults.push('floats')
  if (/chain$|bell$/.test(block.name) && !volume.get(x, y + 1, z)) faults.push('hangs from nothing')
  if (/potted|_pot$|carpet$/.test(block.name) && !volume.get(x, y - 1, z)) faults.push('stands on nothing')
  if (block.door && blockAt(volume, x, y + (properties.half === 'lower' ? 1 : -1), z).name !== block.name) {
    faults.push('is half a door')
  }
  if (block.door && properties.half === 'lower') {
    const [dx, dz] = STEPS[properties.facing as Side]
    const through = (way: number) => reached.has(cellKey(x + way * dx, y, z + way * dz))
    if (!through(1) || !through(-1)) faults.push('cannot be walked through')
  }
  if (block.bed && properties.part === 'foot') {
    const [dx, dz] = STEPS[properties.facing as Side]
    if (blockAt(volume, x + dx, y, z + dz).properties.part !== 'head') faults.push('has no head')
    if (!SIDES.some(([, [sx, sz]]) => reached.has(cellKey(x + sx, y, z + sz)))) faults.push('is out of reach')
  }
  for (const [side, [dx, dz]] of block.thin ? SIDES : []) {
    const neighbour = blockAt(volume, x + dx, y, z + dz)
    const joined = !['false', 'none'].includes(properties[side])
    if (joined && neighbour.passable && !neighbour.name.endsWith('_gate'))
      faults.push(`reaches ${side} to nothing`)
    if (!joined && neighbour.name === block.name) faults.push(`is not joined to the ${side}`)
  }
  return faults
}

function isNearPost(volume: Volume, x: number, z: number): boolean {
  for (let dz = -4; dz <= 4; dz++)
    for (let dx = -4; dx <= 4; dx++) {
      if (blockAt(volume, x + dx, 10, z + dz).properties.axis === 'y') return true
    }
  return false
}

function faultsOfRooms(volume: Volume, design: Design, placement: Placement, reached: Set<number>): string[] {
  const faults: string[] = []
  for (const { outline, floor, height, room, ascent, below } of design.layout.storeys) {
    if (!room && !ascent) continue
    const standing: Vec3[] = []
    let lit = false
    eachCell(outline, (localX, localZ) => {
      if (inset(outline, localX, localZ) <= 0) return
      const [x, y, z] = layoutToWorld(design, placement, localX, floor + 1, localZ)
      if (reached.has(cellKey(x, y, z))) standing.push([x, y, z])
      for (let up = 0; up < height - 1; up++) lit ||= blockAt(volume, x, y + up, z).lit
    })
    const name = `the ${room ?? 'lookout'} at ${floor}`
    if (design.layout.raised && !below && !standing.every(([x, , z]) => isNearPost(volume, x, z)))
      faults.push(`${name} has too few posts`)
    if (!lit) faults.push(`${name} is dark`)
    if (standing.length < 3) faults.push(`${name} cannot be entered`)
    else if (room && design.doors.length > 0 && !design.layout.storeys.some((s) => s.ascent && !s.room)) {
      if (leaks(volume, standing[0])) faults.push(`${name} is open to the weather`)
    }
  }
  return faults
}

function faultsOf(design: Design, placement: Placement): string[] {
  const volume = onFlatGround(design, placement)
  const footprint = footprintOf(design, placement)
  const entrance = entranceOf(design, placement)
  const reached = walk(volume, entrance)
  const faults = faultsOfRooms(volume, design, placement, reached)
  let beds = 0
  for (let z = volume.z0; z < volume.z1; z++) {
    for (let x = volume.x0; x < volume.x1; x++) {
      const ceiling = volume.ceiling[volume.column(x, z)]
      if (!contains(footprint, x, z)) {
        const untouched = ceiling === 11 && volume.get(x, 10, z) === GRASS && volume.get(x, 9, z) === DIRT
        if (!untouched) faults.push(`${x}, ${z} is outside the footprint`)
        continue
      }
      if (ceiling > placement.y + design.height) faults.push('taller than its design')
      for (let y = 9; y < ceiling; y++) {
        if (volume.get(x, y, z) === 0) continue
        if (blockAt(volume, x, y, z).bed) beds++
        for (const fault of faultsOfBlock(volume, x, y, z, reached)) {
          faults.push(`${blockAt(volume, x, y, z).name} at ${x}, ${y}, ${z} ${fault}`)
        }
      }
    }
  }
  if (contains(footprint, entrance[0], entrance[2])) faults.push('the entrance is inside the footprint')
  for (const door of doorsOf(design, placement)) {
    const { door: isDoor, properties } = blockAt(volume, ...door)
    if (!isDoor || properties.half !== 'lower') faults.push('no door where the design has one')
    if (properties.facing !== placement.facing) faults.push('the door does not face the street')
  }
  const home = design.kind.role === 'home'
  if (home && design.doors.length === 0) faults.push('a home without a door')
  if ((home || design.kind.id === 'inn') && beds === 0) faults.push('nowhere to sleep')
  return faults
}

describe.each(BUILDING_STYLES)('in the %s style', (style) => {
  test.each(PRESETS)('every variant of the $id can be walked, is lit and holds together', (preset) => {
    const faults: string[] = []
    for (let variant = 0; variant < VARIANTS; variant++) {
      const design = designVariant(preset, style, variant, (variant & 4) > 0)
      const placement = { x: -10, y: 10, z: -10, facing: FACINGS[variant & 3] }
      faults.push(...faultsOf(design, placement).map((fault) => `variant ${variant}: ${fault}`))
    }
    expect(faults.length, faults.slice(0, 3).join('; ')).toBe(0)
  })
})
