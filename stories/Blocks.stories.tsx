import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactElement } from 'react'
import { BlockIcon } from '../src/ui/palette/BlockIcon.tsx'
import { SHELVES } from '../src/ui/palette/shelves.ts'

const meta = {
  title: 'Blocks/Gallery',
  component: BlockIcon,
  args: { state: 'oak_stairs[facing=east,shape=outer_left]', size: 72 },
} satisfies Meta<typeof BlockIcon>
export default meta

type Story = StoryObj<typeof meta>

interface RowProps {
  readonly heading: string
  readonly blocks: readonly (readonly [state: string, caption: string])[]
  readonly size?: number
}

function Row({ heading, blocks, size = 72 }: RowProps): ReactElement {
  return (
    <section style={{ padding: 12 }}>
      <h2 style={{ marginBottom: 10, fontSize: 15, fontWeight: 600 }}>{heading}</h2>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 10 }}>
        {blocks.map(([state, caption]) => (
          <figure key={state} title={state} style={{ width: size + 16, margin: 0, textAlign: 'center' }}>
            <BlockIcon state={state} size={size} />
            <figcaption style={{ color: 'var(--muted)', fontSize: 11 }}>{caption}</figcaption>
          </figure>
        ))}
      </div>
    </section>
  )
}

export const EveryBlock: Story = {
  argTypes: { state: { control: false } },
  render: ({ size }) => (
    <>
      {SHELVES.map(({ heading, types }) => (
        <Row
          key={heading}
          heading={heading}
          blocks={types.map((type) => [type.name, type.label])}
          size={size}
        />
      ))}
    </>
  ),
}

const VARIED = [
  ['oak_stairs', 'shape', ['straight', 'inner_left', 'inner_right', 'outer_left', 'outer_right']],
  ['birch_log', 'axis', ['x', 'y', 'z']],
  ['water', 'level', ['0', '1', '3', '5', '7', '8']],
  ['wheat', 'age', ['0', '3', '5', '7']],
  ['spruce_fence_gate', 'open', ['false', 'true']],
] as const

export const States: Story = {
  argTypes: { state: { control: false } },
  render: ({ size }) => (
    <>
      {VARIED.map(([name, key, values]) => (
        <Row
          key={name}
          heading={`${name}[${key}]`}
          blocks={values.map((value) => [`${name}[${key}=${value}]`, value])}
          size={size}
        />
      ))}
    </>
  ),
}

export const OneBlock: Story = { args: { size: 256 } }
