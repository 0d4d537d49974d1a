import type { Outline } from '../../runtime/spaces/space.ts'
import { alikeMethod } from './alike-kernel.ts'
import { blockMethod } from './block-kernel.ts'
import type { Method } from './kernel.ts'

export function methodFor({ space }: Outline): Method {
  return space === 'arrangement' ? alikeMethod : blockMethod
}
