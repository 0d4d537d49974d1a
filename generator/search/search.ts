import { codesLength } from '../../runtime/layouts/all.ts'
import { anySpace, type SpaceName, spaceNameOf } from '../../runtime/spaces/all.ts'
import type { Outline } from '../../runtime/spaces/space.ts'
import { MAX_DEPTH } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import { createDeepList } from '../deep.ts'
import { firstOf, spellHardest } from '../hardest.ts'
import { tooDeep } from '../puzzle/outline.ts'
import { batchMethod } from './batch-kernel.ts'
import { blockMethod } from './block-kernel.ts'
import { bytesOf, type CrewOptions, withCrew } from './crew.ts'
import type { Method, Search, SearchKernel } from './kernel.ts'
import { listedMethod } from './listed-kernel.ts'

export interface Progress {
  /** The depth that was just finished. */
  depth: number
  /** How many states are found so far, at all depths. */
  states: number
}

export interface SearchOptions extends CrewOptions {
  onProgress?: ((progress: Progress) => void) | undefined
}

type SearchMethod = Method<Search, string, SearchKernel>

/** Those that can search each space, the quickest first. */
const METHODS: Record<SpaceName, SearchMethod[]> = {
  cantor: [blockMethod],
  group: [blockMethod, batchMethod],
  sliding: [blockMethod],
  arrangement: [batchMethod],
  rules: [listedMethod],
}

/** A quicker method is passed over if it needs more than so many bytes, and more than so many an index. */
const [SPARE_BYTES, SPARE_BYTES_EACH] = [2 ** 26, 8]

function methodFor(job: Search, size: number): SearchMethod {
  const methods = METHODS[spaceNameOf(job.outline)]
  const fits = ({ measure }: SearchMethod) =>
    bytesOf(measure(job).lengths) <= Math.max(SPARE_BYTES, SPARE_BYTES_EACH * size)
  return methods.slice(0, -1).find(fits) ?? methods[methods.length - 1]
}

/** A breadth-first search of every state, from all the goals at once. */
export function search(outline: Outline, layout: Search['layout'], options: SearchOptions): Promise<Table> {
  const [job, space] = [{ outline, layout }, anySpace(outline)]
  return withCrew(methodFor(job, space.size), job, options, async ({ kernel, share, giveWay }) => {
    const depthCounts = [await kernel.start(share)]
    const deepList = createDeepList(space.size)
    for (let depth = 1, [states] = depthCounts; states < space.size; depth++) {
      const found = await kernel.deepen(share, depth)
      if (found === undefined) break
      if (depth > MAX_DEPTH) throw tooDeep()
      if (!found) continue
      depthCounts.push(found)
      deepList.add(found, () => kernel.indexesAt(depth))
      states += found
      options.onProgress?.({ depth, states })
      await giveWay()
    }
    const hardest = spellHardest(outline, space, firstOf(kernel.deepest()))
    const codes = (await kernel.finish(share)).subarray(0, codesLength(outline.puzzle, layout, space.size))
    return { ...outline, layout, depthCounts, hardest, codes, ...deepList.field() }
  })
}
