import { codesLength } from '../../runtime/layouts/all.ts'
import { anySpace, type SpaceName, spaceNameOf } from '../../runtime/spaces/all.ts'
import type { Outline } from '../../runtime/spaces/space.ts'
import { MAX_DEPTH } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import { firstOf, spellHardest } from '../hardest.ts'
import { tooDeep } from '../puzzle/outline.ts'
import { alikeMethod } from './alike-kernel.ts'
import { blockMethod } from './block-kernel.ts'
import { type CrewOptions, withCrew } from './crew.ts'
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

const METHODS: Record<SpaceName, Method<Search, string, SearchKernel>> = {
  cantor: blockMethod,
  group: blockMethod,
  sliding: blockMethod,
  arrangement: alikeMethod,
  rules: listedMethod,
}

/** A breadth-first search of every state, from all the goals at once. */
export function search(outline: Outline, layout: Search['layout'], options: SearchOptions): Promise<Table> {
  const method = METHODS[spaceNameOf(outline)]
  return withCrew(method, { outline, layout }, options, async ({ kernel, share, giveWay }) => {
    const space = anySpace(outline)
    const depthCounts = [await kernel.start(share)]
    let deepest = firstOf(kernel.indexesAt(0))
    for (let depth = 1, [states] = depthCounts; states < space.size; depth++) {
      const found = await kernel.deepen(share, depth)
      if (found === undefined) break
      if (depth > MAX_DEPTH) throw tooDeep()
      if (!found) continue
      depthCounts.push(found)
      deepest = firstOf(kernel.indexesAt(depth))
      states += found
      options.onProgress?.({ depth, states })
      await giveWay()
    }
    const codes = (await kernel.finish(share)).subarray(0, codesLength(outline.puzzle, layout, space.size))
    return { ...outline, layout, depthCounts, hardest: spellHardest(outline, space, deepest), codes }
  })
}
