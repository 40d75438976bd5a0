/** A message of ours, the browser's or a library's, with a capital and a full stop. */
export function asSentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (message.endsWith('.') ? '' : '.')
}

/** The name itself, or else with the first number that sets it apart. */
export function numbered(name: string, taken: Iterable<string | undefined>): string {
  const names = new Set(taken)
  let free = name
  for (let count = 2; names.has(free); count++) free = `${name} ${count}`
  return free
}

/** "Stamp 1", or the first after it that is free. */
export function counting(noun: string, taken: readonly string[]): string {
  let count = 1
  while (taken.includes(`${noun} ${count}`)) count++
  return `${noun} ${count}`
}

/** At most so many UTF-16 units of a text, without half an emoji at the end. */
export function shortened(text: string, length: number): string {
  return text
    .slice(0, length)
    .replace(/\p{Cs}/gu, '')
    .trim()
}
