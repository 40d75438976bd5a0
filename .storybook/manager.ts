import { addons } from 'storybook/manager-api'
import { THEME } from './theme.ts'

addons.setConfig({ theme: THEME, layout: { panelPosition: 'right', rightPanelWidth: 400 } })
