import { addons } from 'storybook/manager-api'
import { THEME } from './theme.ts'

addons.setConfig({ theme: THEME, layout: { navSize: 240, panelPosition: 'right', rightPanelWidth: 380 } })
