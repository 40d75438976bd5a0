import { NodeIO } from '@gltf-transform/core'
import { validateBytes } from 'gltf-validator'
import { PNG } from 'pngjs'
import { beforeAll, describe, expect, it } from 'vitest'
import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { joinBytes } from '../../../src/core/formats/files.ts'
import { FACE_NORMALS } from '../../../src/core/math/geometry.ts'
import { clipToGlb } from '../../../src/exports/glb/clip.ts'
import { sizeGuard } from '../../../src/exports/glb/file.ts'
import { GLB } from '../../../src/exports/glb/index.ts'
import { World } from '../../../src/exports/world.ts'
import { exported } from '../exports/run.ts'
import { LAMP, MARBLE, withBlocks } from './blocks.ts'

const AREA = { x0: -141, z0: -19, x1: -104, z1: 9 }
const DOCUMENT = withBlocks({ ...createDocument(PRESETS[0].recipe), ownBlocks: [MARBLE, LAMP] }, [
  [-130, 200, -3, MARBLE.name],
  [-129, 200, -3, LAMP.name],
  [-128, 200, -3, 'minecraft:oak_stairs[facing=east]'],
  [-127, 200, -3, 'minecraft:water'],
  [-126, 200, -3, 'minecraft:oak_leaves'],
  [-125, 200, -3, 'minecraft:poppy'],
  [-124, 200, -3, 'minecraft:grass_block'],
  [-120, -58, 2, 'minecraft:air'],
  [-120, -59, 2, 'minecraft:gold_block'],
])

async function faultsOf(bytes: Uint8Array) {
  const { issues } = await validateBytes(bytes, { maxIssues: 50 })
  return issues.messages.filter(({ severity }) => severity < 2)
}

/** Each quad of a file, from its two triangles, in the scene's coordinates. */
async function read(bytes: Uint8Array) {
  const root = (await new NodeIO().readBinary(bytes)).getRoot()
  const quads = []
  for (const node of root.listNodes()) {
    const shift = node.getWorldTranslation()
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const indices = primitive.getIndices()!.getArray()!
      const material = primitive.getMaterial()!
      const value = (name: string, i: number) => primitive.getAttribute(name)?.getElement(indices[i], [])
      for (let first = 0; first < indices.length; first += 6) {
        const six = [0, 1, 2, 3, 4, 5].map((i) => first + i)
        const corners = six.map((i) => value('POSITION', i)!.map((at, axis) => at + shift[axis]))
        const [a, b] = [1, 2].map((i) => corners[i].map((at, axis) => at - corners[0][axis]))
        const cross = [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
        quads.push({
          node: node.getName(),
          material,
          corners,
          texels: six.map((i) => value('TEXCOORD_0', i)!),
          colour: value('COLOR_0', first),
          normal: value('NORMAL', first)!,
          front: cross.map((part) => part / Math.hypot(...cross)),
          low: [0, 1, 2].map((axis) => Math.min(...corners.map((at) => at[axis]))),
          high: [0, 1, 2].map((axis) => Math.max(...corners.map((at) => at[axis]))),
        })
      }
    }
  }
  return { root, quads }
}

/** The quads cut up by block, as `x,y,z,face`. A plant's face is -1. */
function blockFaces(quads) {
  return quads.flatMap((quad) => {
    const face = FACE_NORMALS.findIndex((normal) => `${normal}` === `${quad.normal}`)
    const [xs, ys, zs] = [0, 1, 2].map((axis) => {
      const flat = axis === face >> 1
      const first = Math.floor(quad.low[axis] - (flat ? quad.normal[axis] / 100 : 0))
      return Array.from({ length: flat ? 1 : Math.ceil(quad.high[axis]) - first }, (_, i) => first + i)
    })
    return xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => ({ at: [x, y, z], face, quad }))))
  })
}

const keysOf = (faces) => faces.map(({ at, face }) => `${at},${face}`).sort()
const fileOf = (options, area = AREA) => exported(GLB, DOCUMENT, area, { origin: 'world', ...options })
const facesOf = async (options, area = AREA) => blockFaces((await read(await fileOf(options, area))).quads)

describe('a .glb of the world', () => {
  const world = new World(DOCUMENT)
  const volume = world.blocks(AREA)
  const infoAt = ([x, y, z]: number[]) => world.registry.info(volume.get(x, y, z))
  const isSolid = (at: number[]) => infoAt(at).shape.form === Form.Opaque
  let bytes, model, faces
  const quadAt = (place: string) => faces.find(({ at, face }) => `${at},${face}` === place).quad

  beforeAll(async () => {
    bytes = await fileOf({ caves: true, collision: true })
    model = await read(bytes)
    faces = blockFaces(model.quads)
  })

  it('passes the validator without a warning', async () => {
    expect(await faultsOf(bytes)).toEqual([])
  })

  it('has each open face of each solid block once, and no other', () => {
    const open = []
    for (let x = AREA.x0; x < AREA.x1; x++)
      for (let z = AREA.z0; z < AREA.z1; z++)
        for (let y = -64; y <= 200; y++)
          for (const [face, [dx, dy, dz]] of isSolid([x, y, z]) ? FACE_NORMALS.entries() : [])
            if (!isSolid([x + dx, y + dy, z + dz])) open.push({ at: [x, y, z], face })
    expect(keysOf(faces.filter(({ at }) => isSolid(at)))).toEqual(keysOf(open))
    expect(model.quads.length).toBeLessThan(faces.length / 2)
  })

  it('gives every face the texture of the block behind it, and winds it to face outward', () => {
    const wrong = faces.filter(({ at, face, quad }) => {
      const name = quad.material.getName().replace(/(_lit)?(_\d+)?$/, '')
      const textures = infoAt(at).shape.boxes.map((box) => box.textures[Math.max(face, 0)])
      const own = name.replace('red_marble__', `${MARBLE.name}/`).replace(/^lamp_/, `${LAMP.name}/`)
      return !textures.includes(own) || quad.front.some((part, i) => Math.abs(part - quad.normal[i]) > 1e-6)
    })
    expect(keysOf(wrong)).toEqual([])
  })

  it('keeps water and foliage apart, and lets only what is solid collide', () => {
    const kinds = [-130, -129, -128, -127, -126].map((x) => quadAt(`${x},200,-3,5`))
    expect(
      [...kinds, quadAt('-125,200,-3,-1')].map((quad) => `${quad.node} ${quad.material.getAlphaMode()}`),
    ).toEqual([
      'Blocks-col OPAQUE',
      'Blocks-col BLEND',
      'Blocks-col OPAQUE',
      'Water BLEND',
      'Leaves-col MASK',
      'Details MASK',
    ])
    expect(quadAt('-127,200,-3,2').low[1]).toBe(200 + 14 / 16)
  })

  it("tints grass with its column's colour, and leaves the soil under it alone", () => {
    const { material, colour } = quadAt('-124,200,-3,2')
    const tint = volume.tint[volume.column(-124, -3)]
    for (const [i, shift] of [16, 8, 0].entries()) {
      const shown = (colour[i] * material.getBaseColorFactor()[i]) ** (1 / 2.2) * 255
      expect(Math.abs(shown - ((tint >> shift) & 255))).toBeLessThan(10)
    }
    const { data } = PNG.sync.read(
      Buffer.from(quadAt('-124,200,-3,4').material.getBaseColorTexture().getImage()),
    )
    expect(data[1]).toBeGreaterThan(data[2] + 40)
    expect(data.at(-4)).toBeGreaterThan(data.at(-3)!)
  })

  it("holds an own block's pixels, upright and unmirrored, and its light", () => {
    const { material, corners, texels } = quadAt('-130,200,-3,5')
    const png = PNG.sync.read(Buffer.from(material.getBaseColorTexture().getImage()))
    expect([...png.data]).toEqual([...MARBLE.faces.side.pixels])
    // Seen from the north, east is on the left.
    expect(texels).toEqual(corners.map(([x, y]) => [-129 - x, 201 - y]))
    expect(quadAt('-129,200,-3,5').material.getEmissiveFactor()[0]).toBeCloseTo(0.64)
  })

  it('leaves out deep caves, but nothing above the ground or dug by hand, however it is tiled', async () => {
    const whole = await facesOf({})
    const isAbove = ({ at: [x, y, z] }) => y >= volume.ground[volume.column(x, z)] + 1
    const isDeep = ({ at: [x, y, z] }) =>
      y < 0 && y > -56 && x > AREA.x0 && x < AREA.x1 - 1 && z > AREA.z0 && z < AREA.z1 - 1
    expect(keysOf(whole.filter(isAbove))).toEqual(keysOf(faces.filter(isAbove)))
    expect(faces.filter(isDeep).length).toBeGreaterThan(100)
    expect(whole.filter(isDeep)).toEqual([])
    expect(keysOf(whole)).toContain('-120,-59,2,2')

    const tiled = await fileOf({ tiles: '64' })
    expect(await faultsOf(tiled)).toEqual([])
    const { root, quads } = await read(tiled)
    expect(keysOf(blockFaces(quads))).toEqual(keysOf(whole))
    const tiles = root.getDefaultScene()!.listChildren()[0].listChildren()
    expect(tiles.map((tile) => tile.getName())).toEqual([
      'Tile_-3_-1',
      'Tile_-2_-1',
      'Tile_-3_0',
      'Tile_-2_0',
    ])
  })

  it('with open sides, fits beside its neighbour', async () => {
    const halves = [
      await facesOf({ sides: false }, { ...AREA, x1: -121 }),
      await facesOf({ sides: false }, { ...AREA, x0: -121 }),
    ]
    expect(keysOf(halves.flat())).toEqual(keysOf(await facesOf({ sides: false })))
    expect(halves.flat().filter(({ at }) => at[1] === -64)).toEqual([])
  })

  it('is cut off, and closed, at its lowest layer', async () => {
    const cut = await facesOf({ caves: true, bottom: 40 })
    const above = ({ at }) => at[1] > 40
    expect(keysOf(cut.filter(above))).toEqual(keysOf(faces.filter(above)))
    expect(cut.filter(({ at }) => at[1] < 40)).toEqual([])
    const undersides = cut.filter(({ at, face }) => at[1] === 40 && face === 3 && isSolid(at))
    const columns = Array.from(volume.ground.keys(), (i) => [
      AREA.x0 + (i % 37),
      40,
      AREA.z0 + Math.floor(i / 37),
    ])
    expect(undersides).toHaveLength(columns.filter(isSolid).length)
  })

  it('has its corner at the origin unless asked', async () => {
    const { quads } = await read(await exported(GLB, DOCUMENT, { x0: 999_990, z0: -7, x1: 999_995, z1: -4 }))
    expect([0, 1, 2].map((axis) => Math.min(...quads.map(({ low }) => low[axis])))).toEqual([0, -64, 0])
  })

  it('states its limit, and says so when there is nothing to write', async () => {
    const order = (x1: number) => ({ name: '', area: { ...AREA, x0: 0, x1 }, options: GLB.options.parse({}) })
    expect(GLB.refusal(order(1024))).toBeUndefined()
    expect(GLB.refusal(order(1025))).toMatch(/at most 1,024 blocks a side/)
    const island = createDocument(PRESETS.find(({ id }) => id === 'first-steps')!.recipe)
    await expect(exported(GLB, island, { x0: 900, z0: 0, x1: 904, z1: 4 })).rejects.toThrow('no blocks')
  })
})

/** The squares of a sixteenth of a block that make up a rectangle, each as one number. */
function squaresOf(low: number[], high: number[], face: number) {
  const squares = []
  for (let x = low[0]; x < Math.max(high[0], low[0] + 1); x++)
    for (let y = low[1]; y < Math.max(high[1], low[1] + 1); y++)
      for (let z = low[2]; z < Math.max(high[2], low[2] + 1); z++)
        squares.push(((face * 32 + x) * 32 + y) * 32 + z)
  return squares
}

it('shows the shape and textures of more than 256 states, each in its place', async () => {
  const registry = new BlockRegistry()
  const all = Array.from({ length: registry.size }, (_, id) => registry.info(id)).filter(
    ({ shape }) => shape.form !== Form.Air && shape.form !== Form.Water,
  )
  // The first state of every block, and a spread of the rest.
  const states = all.filter(({ name }, i) => name !== all[i - 1]?.name || i % 41 === 0)
  const area = { x0: -33, z0: -141, x1: -10, z1: -124 }
  const placeOf = (i: number) => [
    -32 + 2 * (i % 11),
    250 + 2 * Math.floor(i / 88),
    -140 + 2 * (Math.floor(i / 11) % 8),
  ]
  const document = withBlocks(
    DOCUMENT,
    states.map(({ text }, i) => [...placeOf(i), text]),
  )
  const bytes = await exported(GLB, document, area, { origin: 'world', bottom: 240 })
  expect(await faultsOf(bytes)).toEqual([])
  const { root, quads } = await read(bytes)
  expect(states.length).toBeGreaterThan(400)
  expect(Math.max(...root.listMeshes().map((mesh) => mesh.listPrimitives().length))).toBeLessThanOrEqual(256)

  const found = new Map(states.map((_, i) => [`${placeOf(i)}`, []]))
  for (const shown of blockFaces(quads)) found.get(`${shown.at}`)!.push(shown)
  const wrong = states.filter(({ shape: { form, boxes } }, i) => {
    const faces = found.get(`${placeOf(i)}`)!
    const textureOf = ({ quad }) => quad.material.getName().replace(/(_lit)?(_\d+)?$/, '')
    if (form === Form.Cross) return `${faces.map(textureOf)}` !== `${boxes[0].textures.slice(0, 2)}`
    const filled = (at) => boxes.some(({ from, to }) => at.every((c, axis) => c > from[axis] && c < to[axis]))
    const allowed = new Set()
    const needed = []
    for (const { from, to, textures } of boxes) {
      for (const [face, normal] of FACE_NORMALS.entries()) {
        const axis = face >> 1
        const plane = (face & 1 ? from : to)[axis]
        if (textures[face] === 'empty' || from.some((c, other) => other !== axis && c === to[other])) continue
        for (const square of squaresOf(from.with(axis, plane), to.with(axis, plane), face)) {
          const corner = [10, 5, 0].map((shift) => (square >> shift) & 31)
          allowed.add(`${square} ${textures[face]}`)
          if (!filled(corner.map((c, other) => c + (other === axis ? normal[axis] : 1) / 2)))
            needed.push(square)
        }
      }
    }
    const drawn = new Set()
    for (const shown of faces) {
      const [low, high] = [shown.quad.low, shown.quad.high].map((at) =>
        at.map((c, axis) => (c - shown.at[axis]) * 16),
      )
      for (const square of squaresOf(low, high, shown.face)) {
        if (!allowed.has(`${square} ${textureOf(shown)}`)) return true
        drawn.add(square)
      }
    }
    return needed.some((square) => !drawn.has(square))
  })
  expect(wrong.map(({ text }) => text)).toEqual([])
})

it('refuses a model that is too long, or as soon as it has too many faces', () => {
  const clip = { size: [1, 1, 4096], palette: ['minecraft:stone'], cells: new Uint16Array(4096).fill(1) }
  expect(() => clipToGlb(clip, 'Wall')).toThrow('at most 4,095 blocks a side')
  const guard = sizeGuard()
  const million = [{ quads: new Uint16Array(7e6) }]
  for (let i = 0; i < 15; i++) guard(million)
  expect(() => guard(million)).toThrow('over 2 GB')
})

it('makes a .glb of a clip, with its box and axes', async () => {
  const cells = new Uint16Array(3 * 2 * 4)
  cells.set([1, 0, 1, 0, 1, 0])
  cells[(3 * 3 + 2) * 2 + 1] = 2
  const palette = ['minecraft:stone', 'minecraft:oak_slab']
  const bytes = joinBytes([...clipToGlb({ size: [3, 2, 4], palette, cells }, 'Bench')])
  expect(await faultsOf(bytes)).toEqual([])
  const { quads } = await read(bytes)
  const tops = quads.filter(({ normal }) => normal[1] === 1)
  expect(tops.map(({ material, low, high }) => `${material.getName()} ${low} ${high}`)).toEqual([
    'stone 0,1,0 3,1,1',
    'oak_planks 2,1.5,3 3,1.5,4',
  ])
  expect(quads).toHaveLength(12)
})
