// The box for a visitor's own definition: generates its table, and shows what the search found.
import { foreignFormat, generateTable, importPuzzle, parseDefinition } from 'shortlex/generator'
import { loadTable, ShortlexError, type Solver, type Table } from 'shortlex/table'
import { create, element, setVariables, write } from './dom.ts'
import { keep, recall } from './storage.ts'

/** Enough for every shipped puzzle, and for a 4x4 slider with five tiles in each of three colours. */
const MAX_STATES = 13_000_000

const grouped = (count: number) => count.toLocaleString('en')

let search: AbortController | undefined

export const box = element<HTMLTextAreaElement>('definition')
box.value = recall('definition') ?? box.value
box.addEventListener('input', () => {
  keep('definition', box.value)
  showFault('')
})

/** Returns whether there was a search to stop. */
export function stopGenerating(): boolean {
  search?.abort()
  return search !== undefined
}

/** Without a solver to return, it says why. */
export async function generate(text: string): Promise<Solver | undefined> {
  search = new AbortController()
  showSearch(true, '')
  try {
    const definition = foreignFormat(text) ? importPuzzle(text) : parseDefinition(text)
    const bytes = await generateTable(definition, {
      maxStates: MAX_STATES,
      signal: search.signal,
      onProgress: ({ states }) => write(element('progress'), `${grouped(states)} states so far`),
    })
    const solver = loadTable(bytes)
    showFacts(solver.table)
    return solver
  } catch (error) {
    if (!search.signal.aborted) showFault(explain(error))
    return undefined
  } finally {
    showSearch(false, search.signal.aborted ? 'Stopped.' : '')
    search = undefined
  }
}

function showSearch(isRunning: boolean, news: string): void {
  write(element('generate'), isRunning ? 'Stop' : 'Generate')
  // A screen reader waits for the last word, and is spared the count.
  element('progress').ariaBusy = `${isRunning}`
  write(element('progress'), news)
}

function explain(error: unknown): string {
  if (!(error instanceof ShortlexError)) throw error
  return `${error.code === 'TOO_LARGE' ? 'Too large for a page' : 'Not a puzzle yet'}: ${error.message}`
}

function showFault(message: string): void {
  box.ariaInvalid = `${message !== ''}`
  write(element('definition-fault'), message)
}

function showFacts({ puzzle, depthCounts }: Table): void {
  const most = depthCounts.reduce((first, second) => Math.max(first, second))
  write(element('name'), puzzle.name ?? 'Your puzzle')
  write(element('states'), grouped(depthCounts.reduce((sum, count) => sum + count)))
  write(element('diameter'), grouped(depthCounts.length - 1))
  element('depths').replaceChildren()
  depthCounts.forEach((count, depth) => {
    const row = create('tr', create('th', `${depth}`), create('td', grouped(count)))
    setVariables(row, { share: count / most })
    element('depths').append(row)
  })
  element('facts').hidden = false
}
