import { create } from 'storybook/theming'

/** The editor's own colours. */
export const THEME = create({
  base: 'dark',
  brandTitle: 'Worldwright',
  appBg: '#181c23',
  appContentBg: '#101318',
  appPreviewBg: '#101318',
  barBg: '#181c23',
})
