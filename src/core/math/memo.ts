/** Ways to work a thing out only once. */

interface Shelf<Key, Value> {
  get(key: Key): Value | undefined
  has(key: Key): boolean
  set(key: Key, value: Value): unknown
}

/** What a map holds for a key, after making it if it has none. */
export function cached<Key, Value>(shelf: Shelf<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = shelf.get(key)
  if (value === undefined && !shelf.has(key)) shelf.set(key, (value = make(key)))
  return value as Value
}

/** Works a value out once for each object, which must never change. */
export function perObject<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => cached(known, key, make)
}

/**
 * Keeps the last thing made, for as long as it is asked for with the same settings, which must be plain JSON
 * data. It is for tables that outlive their stage, since neither the seed nor most sliders change them.
 */
export function rememberLast<Settings, Made>(
  make: (settings: Settings) => Made,
): (settings: Settings) => Made {
  let last: { readonly key: string; readonly made: Made } | undefined
  return (settings) => {
    const key = JSON.stringify(settings)
    if (last?.key !== key) last = { key, made: make(settings) }
    return last.made
  }
}
