import { Controls, Description, Primary, Stories, Title } from '@storybook/addon-docs/blocks'
import type { JSX } from 'react'

/** Storybook's own page, but for the second copy of the first story. */
export default function DocsPage(): JSX.Element {
  return (
    <>
      <Title />
      <Description of="meta" />
      <Description of="story" />
      <Primary />
      <Controls />
      <Stories includePrimary={false} />
    </>
  )
}
