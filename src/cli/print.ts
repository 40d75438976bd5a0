import { jsonFile } from '../core/formats/files.ts'

/** A name from a file must not steer the terminal. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd')
}

/** An answer on standard output: as JSON for scripts, or as lines for people. */
export function print(json: boolean | undefined, data: unknown, lines: readonly string[]): void {
  process.stdout.write(json ? jsonFile(data) : `${lines.map(plain).join('\n')}\n`)
}
