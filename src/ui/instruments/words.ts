export function inMetres(blocks: number): string {
  return blocks < 1000 ? `${Math.round(blocks)} m` : `${Number((blocks / 1000).toFixed(1))} km`
}

/** A share that is there at all never reads as none. */
export function inPercent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`
}
