/** With a comma between thousands, as in all our messages. */
export function showCount(count: number): string {
  return count.toLocaleString('en')
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${showCount(count)} ${count === 1 ? one : many}`
}
