import { Vector3 } from 'three'
import { isForTheWorld, onKeysLost } from './keyboard.ts'

/** By the key's place on the keyboard: right, up and forward. */
const DIRECTIONS: Readonly<Record<string, Vector3>> = {
  KeyW: new Vector3(0, 0, 1),
  KeyS: new Vector3(0, 0, -1),
  KeyA: new Vector3(-1, 0, 0),
  KeyD: new Vector3(1, 0, 0),
  KeyE: new Vector3(0, 1, 0),
  KeyQ: new Vector3(0, -1, 0),
}
const SPRINT = 4

/** The flight keys that are down. */
export class FlightKeys {
  /** When each key was pressed, or last counted. */
  private readonly held = new Map<string, number>()
  private readonly travelled = new Vector3()
  private sprinting = false

  constructor(onPress: () => void, signal: AbortSignal) {
    const onKey = (event: KeyboardEvent): void => {
      const { code, timeStamp } = event
      this.sprinting = event.shiftKey
      if (event.type === 'keyup') return this.release(code, timeStamp)
      if (!(code in DIRECTIONS) || !isForTheWorld(event) || this.held.has(code)) return
      this.held.set(code, timeStamp)
      onPress()
    }
    window.addEventListener('keydown', onKey, { signal })
    window.addEventListener('keyup', onKey, { signal })
    onKeysLost(() => this.held.clear(), signal)
  }

  get down(): boolean {
    return this.held.size > 0
  }

  /** Forgets the keys that are down. */
  clear(): void {
    this.held.clear()
    this.travelled.set(0, 0, 0)
  }

  /** The seconds flown right, up and forward since the last call. A tap between two frames counts too. */
  take(): Vector3 {
    const now = performance.now()
    for (const code of [...this.held.keys()]) {
      this.release(code, now)
      this.held.set(code, now)
    }
    const travelled = this.travelled.clone()
    this.travelled.set(0, 0, 0)
    return travelled
  }

  private release(code: string, time: number): void {
    const since = this.held.get(code)
    if (since === undefined) return
    this.held.delete(code)
    const seconds = Math.max(time - since, 0) / 1000
    this.travelled.addScaledVector(DIRECTIONS[code], seconds * (this.sprinting ? SPRINT : 1))
  }
}
