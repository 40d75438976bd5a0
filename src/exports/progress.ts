/** Before this, starting the workers is most of the time gone. */
const SETTLING_MS = 3000

/** In words, or nothing while it is too early to tell. */
export function timeLeft(share: number, millisecondsGone: number): string {
  if (millisecondsGone < SETTLING_MS || share === 0 || share === 1) return ''
  const seconds = ((millisecondsGone / share) * (1 - share)) / 1000
  return `· about ${seconds < 90 ? `${Math.ceil(seconds / 5) * 5} seconds` : `${Math.round(seconds / 60)} minutes`} left`
}
