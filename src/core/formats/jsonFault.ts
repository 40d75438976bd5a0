/** Engines word their JSON errors differently, and most give no line. This finds the slips that people make by hand. */

/** A string, a mark, or a run of anything else. */
const TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}[\]:,]|[^\s"{}[\]:,]+/g
const MARK = /^[{}[\]:,]$/
const SHOWN = 30

function isValue(token: string): boolean {
  try {
    JSON.parse(token)
    return true
  } catch {
    return false
  }
}

function slipAt(token: string, before: string, isLast: boolean): string | undefined {
  if (/^\/[/*]/.test(token)) return 'has a comment, which JSON does not allow'
  if (!MARK.test(token) && !isValue(token) && !isLast)
    return `has ${JSON.stringify(token.slice(0, SHOWN))}, where a number or a text in double quotes was expected`
  if (before === ',' && /^[}\]]$/.test(token)) return 'closes a group that ends in a comma'
  if (/[^{[:,]$/.test(before) && /^[^}\]:,]/.test(token)) return 'lacks a comma or a colon before it'
  return undefined
}

/** For a text that is not JSON: what is wrong with it, if that can be told. */
export function jsonFault(text: string): string | undefined {
  const end = text.trimEnd().length
  let [before, depth] = ['', 0]
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const slip =
      before && depth === 0 ? 'goes on after the end' : slipAt(token, before, index + token.length >= end)
    if (slip) return `line ${text.slice(0, index).split('\n').length} ${slip}`
    depth += Number(token === '{' || token === '[') - Number(token === '}' || token === ']')
    before = token
  }
  return depth > 0 ? 'it is cut short, or lacks a closing bracket' : undefined
}
