import { useEffect, useState } from 'react'
import type { WorldInput } from '../../core/document/document.ts'
import type { Answer, QueryName, Question } from '../../core/instruments/queries.ts'
import { useEditor } from '../context.ts'

export interface Reading<Value> {
  /** The newest that has come. It stays while the next is worked out. */
  readonly answer: Value | undefined
  readonly busy: boolean
  readonly error: string | undefined
}

/**
 * Keeps a query's answer in step with the world and the question, which must be JSON data. Nothing is asked while
 * that is undefined. `patience` is that of `AskOptions`.
 */
export function useQuery<Name extends QueryName>(
  name: Name,
  question: Question<Name> | undefined,
  patience?: number,
): Reading<Answer<Name>> {
  const surveyor = useEditor((state) => state.surveyor)
  const input = useEditor((state) => state.surveyor?.input)
  const text = JSON.stringify(question) as string | undefined
  const [last, setLast] = useState<{
    answer?: Answer<Name>
    error?: string
    text?: string
    input?: WorldInput
  }>({})

  useEffect(() => {
    if (text === undefined) return
    const asking = new AbortController()
    surveyor?.ask(name, JSON.parse(text) as Question<Name>, { signal: asking.signal, patience }).then(
      (answer) => (answer !== undefined || !asking.signal.aborted) && setLast({ answer, text, input }),
      (error: Error) => setLast({ error: error.message, text, input }),
    )
    return () => asking.abort()
  }, [surveyor, input, name, text, patience])

  const busy = text !== undefined && (last.text !== text || last.input !== input)
  return { answer: last.answer, error: last.error, busy }
}
