import { parseArgs } from 'node:util'
import { measureCutting } from './cutting.ts'
import { measureExporting } from './exporting.ts'
import { measureGenerating } from './generating.ts'
import { measureHeightmaps } from './heightmaps.ts'
import { measureMeshing } from './meshing.ts'
import { measurePipeline } from './pipeline.ts'
import { measureProjects } from './projects.ts'
import { report, type Targets } from './report.ts'

const PARTS = {
  meshing: measureMeshing,
  generating: measureGenerating,
  pipeline: measurePipeline,
  cutting: measureCutting,
  projects: measureProjects,
  heightmaps: measureHeightmaps,
  exporting: measureExporting,
}

const TARGETS: Targets = {
  meshSpeedup: { atLeast: 10 },
  quadRatio: { atMost: 1.05 },
  bytesPerQuad: { atMost: 32 },
  generateSpeedup: { atLeast: 8 },
  pipelineSpeedup: { atLeast: 2 },
  previewInChunks: { atMost: 25 },
  voxelBytesPerChunk: { atMost: 24_000 },
  exportSpeedup: { atLeast: 5 },
}

const { values } = parseArgs({
  options: { json: { type: 'boolean', default: false }, only: { type: 'string' } },
})
const parts = Object.entries(PARTS).filter(([name]) => name === (values.only ?? name))
if (parts.length === 0) {
  console.error(`--only takes one of ${Object.keys(PARTS).join(', ')}.`)
  process.exit(1)
}
const figures: Record<string, number> = {}
for (const [, measure] of parts) Object.assign(figures, await measure())
report(figures, TARGETS, values.json)
