// Node decodes it itself, which saves 3 ms at every start.
export function decodeBase64(base64: string): Uint8Array {
  const { buffer, byteOffset, length } = Buffer.from(base64, 'base64')
  return new Uint8Array(buffer, byteOffset, length)
}
