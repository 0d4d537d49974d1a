// The box for a visitor's own definition: generates its table, and shows what the search found.
import { foreignFormat, generateTable, importPuzzle } from 'shortlex/generator'
import { loadTable, ShortlexError, type Solver, type Table } from 'shortlex/table'
import { create, element, setVariables, write } from './dom.ts'

/** Enough for every shipped puzzle. Dealing a rare par can take a pass over the table, which blocks the page. */
const MAX_STATES = 12_000_000

const grouped = (count: number) => count.toLocaleString('en')

let search: AbortController | undefined

/** Generates the puzzle in the box, or stops the search if one is running. */
export async function generateOrStop(): Promise<Solver | undefined> {
  if (search) {
    search.abort()
    return undefined
  }
  search = new AbortController()
  write(element('generate'), 'Stop')
  showFault('')
  try {
    const text = element<HTMLTextAreaElement>('definition').value
    const definition = foreignFormat(text) ? importPuzzle(text) : JSON.parse(text)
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
    search = undefined
    write(element('generate'), 'Generate')
    write(element('progress'), '')
  }
}

function explain(error: unknown): string {
  if (error instanceof SyntaxError) return `This is not JSON: ${error.message}`
  if (!(error instanceof ShortlexError)) throw error
  return `${error.code === 'TOO_LARGE' ? 'Too large for a page' : 'Not a puzzle yet'}: ${error.message}`
}

function showFault(message: string): void {
  element('definition').ariaInvalid = `${message !== ''}`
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
