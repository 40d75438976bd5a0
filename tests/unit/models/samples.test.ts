import { gunzipSync, zlibSync } from 'fflate'
import { expect, it } from 'vitest'
import { parseState } from '../../../src/core/blocks/state.ts'
import { countCells, type Clip } from '../../../src/core/document/stamps.ts'
import { joinBytes } from '../../../src/core/formats/files.ts'
import { kindOf } from '../../../src/core/formats/kinds.ts'
import { readModel } from '../../../src/core/formats/models/read.ts'
import { writeSchem } from '../../../src/core/formats/models/writeSchem.ts'
import { writeVox } from '../../../src/core/formats/models/writeVox.ts'
import { gameBlocks } from '../../../src/core/minecraft/game.ts'
import { legacyBlock } from '../../../src/core/minecraft/legacy.ts'
import { collect } from '../exports/run.ts'
import { EXPECTED, sample, withSamples } from '../samples.ts'
import { cellAt, hex } from './files.ts'

const MODELS = Object.keys(EXPECTED).filter((name) => /\.(schem|schematic|litematic|nbt|vox)$/.test(name))

const namesOf = ({ palette, colours }: Clip) =>
  colours?.map(hex) ?? palette.map((state) => parseState(state).name)
/** A number for each cell that is the same for the same label, however the palette is ordered. */
function labelled({ cells }: Clip, labels: readonly string[]) {
  const sorted = [...new Set(labels)].sort()
  const numbers = [0, ...labels.map((label) => sorted.indexOf(label) + 1)]
  return [sorted, Buffer.from(cells.map((cell) => numbers[cell]).buffer).toString('latin1')]
}

withSamples('the sample models', () => {
  it.each(MODELS)('%s has its expected figures', (file) => {
    const { format, size, nonAir, top, topNames, probes, dataVersion } = EXPECTED[file]
    const model = readModel(sample(file))
    const names = namesOf(model.clip)
    const counts = countCells(model.clip).subarray(1)
    const total = (name?: string) =>
      counts.reduce((sum, n, i) => sum + (!name || names[i] === name ? n : 0), 0)
    expect([kindOf(sample(file)), model.format, model.clip.size, total()]).toEqual([
      'model',
      format,
      size,
      nonAir,
    ])
    expect(model.dataVersion).toBe(dataVersion ?? undefined)
    const wanted = {}
    for (const [key, count] of Object.entries<number>(top)) {
      const name = topNames?.[key] ?? key
      wanted[name] = (wanted[name] ?? 0) + count
    }
    // Several numbers share a name, and not all of them are among the commonest.
    for (const [name, count] of Object.entries<number>(wanted)) {
      if (topNames) expect(total(name), name).toBeGreaterThanOrEqual(count)
      else expect(total(name), name).toBe(count)
    }
    for (const [x, y, z, name] of probes) {
      const [id, data] = name.split(':').map(Number)
      expect(names[cellAt(model.clip, x, y, z) - 1]).toBe(topNames ? legacyBlock(id, data)!.name : name)
    }
  })

  it.each(MODELS.filter((file) => !file.endsWith('.vox')))(
    '%s keeps its blocks, data and offset as a .schem',
    async (file) => {
      const model = readModel(sample(file))
      const again = readModel(joinBytes(await collect(writeSchem(model, file))))
      const kept = ({ clip }) => [
        clip.size,
        clip.offset,
        labelled(clip, model.dataVersion ? clip.palette : namesOf(clip)),
      ]
      expect(kept(again)).toEqual(kept(model))
      expect(again.dataVersion).toBe(model.dataVersion ?? 3955)
      expect(namesOf(again.clip).filter((name) => !gameBlocks().has(name))).toEqual([])
    },
  )

  it.each(MODELS.filter((file) => file.endsWith('.vox')))(
    '%s keeps its colours and its place as a .vox',
    (file) => {
      const { clip } = readModel(sample(file))
      const again = readModel(joinBytes([...writeVox({ clip }, file)])).clip
      const kept = (each: Clip) => [each.size, each.offset, labelled(each, namesOf(each))]
      expect(kept(again)).toEqual(kept(clip))
    },
  )

  it('reads NBT that is bare or zlibbed as it does gzipped', () => {
    const plain = gunzipSync(sample('example.nbt'))
    for (const file of [plain, zlibSync(plain)])
      expect([kindOf(file), readModel(file)]).toEqual(['model', readModel(sample('example.nbt'))])
  })

  it("says what a world's files are", () => {
    expect(() => readModel(sample('level.dat'))).toThrow("It is a Minecraft world's level.dat")
    expect(() => kindOf(sample('r.0.0.mca'))).toThrow('It is a region file')
    expect(kindOf(sample('pack-subset.zip'))).toBe('resource pack')
  })
})
