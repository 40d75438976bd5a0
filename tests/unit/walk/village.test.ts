import { expect, test } from 'vitest'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { isHinged, swung } from '../../../src/core/walk/hinges.ts'
import type { Surroundings } from '../../../src/core/walk/surroundings.ts'
import { toward } from '../../../src/core/edit/traits.ts'
import { footingBelow } from '../../../src/core/walk/footing.ts'
import { villageArea } from '../villages/inspector.ts'
import { drawn, villagesOf, world } from '../villages/worlds.ts'
import { infoOf, registry, routes } from './worlds.ts'

test('the beds of a village are walked to, upstairs too, through open doors but not shut ones', () => {
  const input = world('inspector')
  const village = villagesOf(input).find(({ style }) => style === 'timber')!
  const volume = drawn(input, villageArea(village))
  const shut: Surroundings = { bounds: volume, infoAt: (at) => registry.info(volume.get(...at)) }
  const open: Surroundings = {
    bounds: volume,
    infoAt(at) {
      const info = shut.infoAt(at)
      return isHinged(info) && info.name.endsWith('_door') ? infoOf(swung(info, true, [0, 0, 0])) : info
    },
  }

  const climbs: number[] = []
  for (const { footprint, doors } of village.buildings.filter(({ doors }) => doors.length > 0).slice(0, 8)) {
    const [x, y, z] = doors[0]
    const [east, , south] = toward(shut.infoAt(doors[0]).properties.facing)
    const step = footingBelow(shut, [x + east + 0.5, y, z + south + 0.5])
    const [inside, outside] = [open, shut].map((doorsAre) =>
      routes(doorsAre, step, footprint).map((route) => route.at(-1)!),
    )
    const width = footprint.x1 - footprint.x0
    for (let i = 0; i < width * (footprint.z1 - footprint.z0) * 16; i++) {
      const bed: Vec3 = [
        footprint.x0 + ((i >> 4) % width),
        y + (i & 15),
        footprint.z0 + Math.floor((i >> 4) / width),
      ]
      if (shut.infoAt(bed).properties.part !== 'foot') continue
      const atBed = ([east, up, south]: Vec3) =>
        Math.floor(up) === bed[1] && Math.hypot(east - bed[0] - 0.5, south - bed[2] - 0.5) <= 1
      expect.soft([inside.some(atBed), outside.some(atBed)], `the bed at ${bed}`).toEqual([true, false])
      climbs.push(bed[1] - y)
    }
  }
  expect(climbs.length).toBeGreaterThan(3)
  expect(Math.max(...climbs)).toBeGreaterThanOrEqual(3)
})
