// On Node this stands in for crc32.ts, and is several times as fast.
export { crc32 } from 'node:zlib'
