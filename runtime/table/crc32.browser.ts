import library from 'crc-32'

export function crc32(bytes: Uint8Array, soFar = 0): number {
  return library.buf(bytes, soFar) >>> 0
}
