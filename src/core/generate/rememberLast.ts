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
