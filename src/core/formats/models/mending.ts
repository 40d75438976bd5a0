/** Before 1.13, much of a block's look was not stored with it, but came from its block entity or its neighbours. */
import { Int32, type CompoundTag } from 'nbtify'
import { fitted, isJointed } from '../../blocks/joints.ts'
import { turned } from '../../blocks/orientation.ts'
import { BlockRegistry, type BlockInfo } from '../../blocks/registry.ts'
import { FACINGS } from '../../blocks/shapes/boxes.ts'
import { formatState, type BlockState } from '../../blocks/state.ts'
import { Form, type Properties } from '../../blocks/types.ts'
import { opposite, toward } from '../../edit/traits.ts'
import { offset } from '../../math/cuboid.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { gameBlocks } from '../../minecraft/game.ts'
import { DYE_ORDER, legacyItem } from '../../minecraft/legacy.ts'
import { compoundsOf, integerOf, stringOf } from '../../minecraft/tags.ts'
import type { ModelBuilder } from './builder.ts'

const HEADS = [
  'skeleton_skull',
  'wither_skeleton_skull',
  'zombie_head',
  'player_head',
  'creeper_head',
  'dragon_head',
]
const MENDED =
  /_door$|chest$|:(redstone_wire|sunflower|lilac|tall_grass|large_fern|rose_bush|peony|grass_block|podzol)$/
const POWERS =
  /redstone_(wire|torch|wall_torch|block)|lever|_button|_pressure_plate|comparator|detector|trapped_chest/

/** Takes a bed's or a banner's colour, a head's kind or a pot's plant into the block. It rewrites a banner's entity. */
export function absorbEntity({ name, properties }: BlockState, entity: CompoundTag): BlockState {
  const number = (key: string, usual = 0): number => integerOf(entity[key]) ?? usual
  if (name.endsWith('_bed'))
    return { name: `minecraft:${DYE_ORDER[number('color', 14) & 15]}_bed`, properties }
  if (name.endsWith('_banner')) {
    // Banners counted the dyes backwards.
    for (const layer of compoundsOf(entity.Patterns))
      layer.Color = new Int32(15 - (integerOf(layer.Color) ?? 0))
    return { name: name.replace('white', DYE_ORDER[~number('Base') & 15]), properties }
  }
  if (name.endsWith('_skull')) {
    const head = `minecraft:${HEADS[number('SkullType')] ?? HEADS[0]}`
    if (name.includes('_wall_')) return { name: head.replace(/_(skull|head)$/, '_wall_$1'), properties }
    return { name: head, properties: { rotation: String(number('Rot') & 15) } }
  }
  if (name === 'minecraft:note_block') return { name, properties: { note: String(number('note')) } }
  if (/:(flower_pot|potted_)/.test(name) && entity.Item !== undefined) {
    const plant = legacyItem(stringOf(entity.Item) ?? number('Item'), number('Data'))?.name
    const potted = plant?.replace(':', ':potted_') ?? ''
    return { name: gameBlocks().has(potted) ? potted : 'minecraft:flower_pot', properties }
  }
  return { name, properties }
}

type Look = (...sides: string[]) => BlockInfo

function wireToward(side: string, look: Look): string {
  const isWire = (...sides: string[]): boolean => look(...sides).name === 'minecraft:redstone_wire'
  const isSolid = (...sides: string[]): boolean => look(...sides).shape.form === Form.Opaque
  const { name, properties } = look(side)
  if (isSolid(side) && !isSolid('up') && isWire(side, 'up')) return 'up'
  const inLine = name === 'minecraft:repeater' && [side, opposite(side)].includes(properties.facing)
  return POWERS.test(name) || inLine || (!isSolid(side) && isWire(side, 'down')) ? 'side' : 'none'
}

function mended(info: BlockInfo, look: Look): Partial<BlockState> {
  const { name, properties } = info
  const from = ({ properties: other }: BlockInfo, ...keys: string[]): Properties =>
    Object.fromEntries(keys.filter((key) => key in other).map((key) => [key, other[key]]))
  if (isJointed(info)) return { properties: fitted(info, look) }
  if (name.endsWith('_door')) {
    const upper = properties.half === 'upper'
    const other = look(upper ? 'down' : 'up')
    if (other.name !== name) return {}
    return { properties: upper ? from(other, 'facing', 'open') : from(other, 'hinge', 'powered') }
  }
  if (properties.half === 'upper') {
    const below = look('down')
    return below.properties.half === 'lower' && !below.name.endsWith('_door') ? { name: below.name } : {}
  }
  if (name.endsWith('_wire'))
    return { properties: Object.fromEntries(FACINGS.map((side) => [side, wireToward(side, look)])) }
  if ('type' in properties) {
    const pairs = (quarters: number): boolean => {
      const other = look(turned(properties.facing, quarters))
      return other.name === name && other.properties.facing === properties.facing
    }
    return { properties: { type: pairs(1) ? 'left' : pairs(3) ? 'right' : 'single' } }
  }
  return 'snowy' in properties
    ? { properties: { snowy: String(/:snow(_block)?$/.test(look('up').name)) } }
    : {}
}

/** Bends stairs, joins fences, wires and chests, and matches the halves of doors and tall plants. */
export function mendNeighbours(builder: ModelBuilder): void {
  const { cells, states, size } = builder
  const registry = new BlockRegistry()
  const infos: BlockInfo[] = []
  const infoOf = (value: number): BlockInfo =>
    (infos[value] ??= registry.info(registry.id(value === 0 ? 'air' : formatState(states[value]!))))
  const needy = states.map(
    (state, value) =>
      state?.name.startsWith('minecraft:') && (MENDED.test(state.name) || isJointed(infoOf(value))),
  )
  // Mending changes nothing that a neighbour's mending reads, so it is done in place.
  for (let i = 0; i < cells.length; i++) {
    const value = cells[i]
    if (!needy[value]) continue
    const column = Math.floor(i / size[1])
    const at: Vec3 = [column % size[0], i % size[1], Math.floor(column / size[0])]
    const look: Look = (...sides) =>
      infoOf(cells[builder.indexOf(sides.map(toward).reduce((a, b) => offset(a, b), at))] ?? 0)
    const state = states[value]!
    const { name = state.name, properties = {} } = mended(infoOf(value), look)
    if (
      name !== state.name ||
      Object.keys(properties).some((key) => properties[key] !== state.properties[key])
    )
      cells[i] = builder.valueFor({ name, properties: { ...state.properties, ...properties } })
  }
}
