import type { z } from 'zod'
import type { Area } from '../core/math/geometry.ts'
import type { World } from './world.ts'

/** What is asked for: plain data, which every worker is sent. */
export interface Order<Options = unknown> {
  /** The world's name, as the user wrote it. */
  readonly name: string
  readonly area: Area
  readonly options: Options
}

/**
 * Work over an area, in pieces. Workers make a part from each piece, and one thread puts the parts together in the
 * order of the pieces. Few parts wait at a time, so memory grows only with what `assemble` keeps.
 */
export interface Job<Options = unknown, Part = unknown, Output = unknown> {
  /** Each should take a worker a fraction of a second: progress is counted in them. */
  pieces(order: Order<Options>, world: World): Area[]
  /** A part is copied between threads, so it is plain data and typed arrays. */
  make(piece: Area, order: Order<Options>, world: World): Part | Promise<Part>
  assemble(parts: AsyncIterable<Made<Part>>, order: Order<Options>, world: World): AsyncIterable<Output>
}

export interface Made<Part> {
  readonly piece: Area
  readonly part: Part
}

/** A kind of file that a world is written as. Its job gives the file's bytes, in any number of pieces. */
export interface ExportFormat<Options = unknown, Part = unknown> extends Job<Options, Part, Uint8Array> {
  readonly label: string
  /** What it is for, in a few words. */
  readonly hint: string
  /** With its dot. */
  readonly extension: string
  /** What the editor adds to the world's name, to name the file. */
  suffix?(order: Order<Options>): string
  /** Where the user names the file: a sentence or two, if that name will not do for reading it back. */
  nameWarning?(order: Order<Options>, fileName: string): string | undefined
  /** How much the file holds, in a few words, where that is not simply the blocks of the area. */
  contents?(order: Order<Options>): string
  /** What to do with the file, in a sentence or two. */
  readonly usage: string
  /** A `group` of core/document/params.ts. The dialog's controls and the command line's flags are made from it. */
  readonly options: z.ZodType<Options>
  /** If the order is past the format's limit, a sentence that states the limit. */
  refusal(order: Order<Options>): string | undefined
  /** The file's likely size, in bytes. */
  estimate(order: Order<Options>): number
}
