// The build puts this in the place of runtime/base64.ts for Node, where it saves 3 ms at every start.
export function decodeBase64(base64: string): Uint8Array {
  const { buffer, byteOffset, length } = Buffer.from(base64, 'base64')
  return new Uint8Array(buffer, byteOffset, length)
}
