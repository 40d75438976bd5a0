/** Stands in for the browser's. As there, its items are its own keys. */
export function localStorageOf(start: Record<string, string> = {}) {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  })
  return Object.assign(items, start)
}
