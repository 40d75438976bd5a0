import { inspect } from '../inside/inspect.ts'
import { octaveProfiles } from '../inside/profiles.ts'
import { prospect } from '../inside/prospect.ts'
import { recordVillage } from '../inside/recording.ts'
import type { Area } from '../math/geometry.ts'
import { takeCensus } from './census.ts'
import { readSpot } from './layers.ts'
import { drawMap, findLandmarks } from './map.ts'
import { paintSheets } from './paint.ts'
import { drawPortrait } from './portrait.ts'
import type { Subject } from './subject.ts'

/** What the instruments can ask their worker. Each takes one argument, and both it and the answer are plain data. */
const QUERIES = {
  map: drawMap,
  landmarks: findLandmarks,
  spawn: ({ generator, input }: Subject, _: null) => generator.home(input).spawn,
  spot: readSpot,
  sheets: paintSheets,
  census: takeCensus,
  portrait: drawPortrait,
  villages: ({ generator, input }: Subject, area: Area) => generator.villages(input, area),
  inspection: inspect,
  profiles: octaveProfiles,
  prospect,
  recording: recordVillage,
} satisfies Record<string, (subject: Subject, question: never) => unknown>

export type QueryName = keyof typeof QUERIES
export type Question<Name extends QueryName> = Parameters<(typeof QUERIES)[Name]>[1]
export type Answer<Name extends QueryName> = ReturnType<(typeof QUERIES)[Name]>

export function answer(subject: Subject, name: QueryName, question: unknown): unknown {
  return QUERIES[name](subject, question as never)
}
