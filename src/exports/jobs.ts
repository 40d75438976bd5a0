import type { WorldDocument } from '../core/document/document.ts'
import type { Area } from '../core/math/geometry.ts'
import type { Job, Order } from './format.ts'
import { FORMATS } from './formats.ts'
import { CHECK } from './minecraft/check.ts'
import { oneAtATime, type Maker } from './run.ts'
import { SURVEY } from './survey.ts'
import { World } from './world.ts'

export const JOBS: Readonly<Record<string, Job>> = { ...FORMATS, check: CHECK, survey: SURVEY }

/** All that a thread must be told to take part in a job. */
export interface Assignment {
  /** Its name in `JOBS`. */
  readonly job: string
  readonly order: Order
  readonly document: WorldDocument
}

/** What a worker thread does, in the browser and in Node alike. */
export class PartMaker {
  private current!: Maker

  start({ job, order, document }: Assignment): void {
    const world = new World(document)
    this.current = oneAtATime((piece) => JOBS[job].make(piece, order, world))
  }

  make(piece: Area): unknown {
    return this.current(piece)
  }
}
