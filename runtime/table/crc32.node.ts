// Node's own is several times as fast as the library's.
import { crc32 as native } from 'node:zlib'

export const crc32: (bytes: Uint8Array, soFar?: number) => number = native
