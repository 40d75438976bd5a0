import { useEffect, useRef, useState, type CSSProperties, type JSX, type ReactNode } from 'react'
import { expect, waitFor } from 'storybook/test'
import { drawDiorama, type Diorama } from './diorama.ts'
import styles from './gallery.module.css'

interface GalleryProps {
  readonly title: string
  readonly about: string
  /** Of a card, in pixels. */
  readonly width: number
  readonly children: ReactNode
}

export function Gallery({ title, about, width, children }: GalleryProps): JSX.Element {
  return (
    <main className={styles.gallery} style={{ '--card': `${width}px` } as CSSProperties}>
      <h1>{title}</h1>
      <p>{about}</p>
      {children}
    </main>
  )
}

interface ShelfProps {
  readonly heading?: string
  readonly note?: string
  readonly children: ReactNode
}

export function Shelf({ heading, note, children }: ShelfProps): JSX.Element {
  return (
    <section className={styles.shelf}>
      {heading && (
        <h2>
          {heading} <small>{note}</small>
        </h2>
      )}
      <div>{children}</div>
    </section>
  )
}

interface CardProps {
  readonly name: string
  readonly notes?: readonly string[]
  readonly children: ReactNode
}

export function Card({ name, notes = [], children }: CardProps): JSX.Element {
  return (
    <figure className={styles.card}>
      {children}
      <figcaption>
        <b>{name}</b>
        {notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </figcaption>
    </figure>
  )
}

/** Each is drawn in a task of its own, so that a long page fills in from the top. */
export function Specimen({
  make,
  size,
}: {
  readonly make: () => Diorama
  readonly size: number
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  const [drawn, setDrawn] = useState<typeof make>()
  const side = 2 * size
  useEffect(() => {
    const timer = setTimeout(() => {
      const image = new ImageData(drawDiorama(make(), side), side)
      canvas.current!.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0)
      setDrawn(() => make)
    })
    return () => clearTimeout(timer)
  }, [make, side])
  return <canvas ref={canvas} width={side} height={side} aria-hidden data-busy={drawn !== make} />
}

/** The page has this many pictures, none blank. Returns how many of them differ. */
export async function expectPictures(page: HTMLElement, count: number): Promise<number> {
  await waitFor(() => expect(page.querySelector('[data-busy=true]')).toBeNull(), { interval: 500 })
  const pictures = [...page.querySelectorAll('canvas')].map(
    (canvas) =>
      new Uint32Array(canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.buffer),
  )
  await expect(pictures.filter((pixels) => pixels.some(Boolean)).length).toBe(count)
  return new Set(pictures.map((pixels) => pixels.reduce((sum, pixel) => sum + pixel, 0))).size
}
