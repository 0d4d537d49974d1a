// On Node this stands in for base64.ts, and saves 3 ms at every start.
export function decodeBase64(base64: string): Uint8Array {
  const { buffer, byteOffset, length } = Buffer.from(base64, 'base64')
  return new Uint8Array(buffer, byteOffset, length)
}
