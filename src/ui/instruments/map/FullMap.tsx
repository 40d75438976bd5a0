import type { JSX } from 'react'
import { useQuery } from '../../../editor/instruments/useQuery.ts'

export function FullMap(): JSX.Element {
  const { answer } = useQuery('villages', { x0: -512, z0: -512, x1: 512, z1: 512 })
  return <p>{answer?.map(({ name }) => name).join(', ')}</p>
}
