// The `imports` of package.json give each of these modules one file for Node and one for everywhere else.
// Nothing runs this: the type check fails here if a browser's twin cannot stand in for Node's.
type StandsIn<Browser extends Node, Node extends Record<keyof Browser, unknown>> = [Browser, Node]

export type Twins = [
  StandsIn<typeof import('../runtime/table/base64.browser.ts'), typeof import('#base64')>,
  StandsIn<typeof import('../runtime/table/crc32.browser.ts'), typeof import('#crc32')>,
  StandsIn<typeof import('../generator/search/machine.browser.ts'), typeof import('#machine')>,
]
