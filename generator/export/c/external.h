/* The codes stay in the table file that this header was made from. The program defines this function, which
 * reads `count` bytes of that file from `offset` on, at most PUZZLE_READ_SIZE, and returns 0 if it has them all. */
#define PUZZLE_READ_SIZE 64
int puzzle_read(uint32_t offset, uint8_t *into, size_t count);

/* Carries a CRC-32, as in zlib but inverted, over some more bytes. */
static inline uint32_t own_add_to_crc(uint32_t crc, const uint8_t *bytes, uint8_t count) {
  while (count-- > 0) {
    const own_address step = OWN_PLACE(own_crc_steps, (uint8_t)crc ^ *bytes++, 4);
    crc = (crc >> 8) ^ OWN_READ(step) ^ ((uint32_t)OWN_READ(step + 1) << 8) ^ ((uint32_t)OWN_READ(step + 2) << 16) ^
          ((uint32_t)OWN_READ(step + 3) << 24);
  }
  return crc;
}

/* Whether a page should have this CRC. Checksums are big-endian. */
static inline int own_is_crc_of(uint32_t page, uint32_t crc) {
  uint8_t checksum[4], at;
#ifdef OWN_CHECKSUMS_AT
  /* The file has them, each tied to its page's place and to the whole table by the seal. */
  if (puzzle_read(OWN_CHECKSUMS_AT + 4 * page, checksum, sizeof checksum) != 0) return 0;
  crc ^= (uint32_t)OWN_SEAL ^ page;
#else
  /* A small file or an old one has none, so this header does. */
  for (at = 0; at < 4; at++) checksum[at] = OWN_AT(own_checksums, 4 * page + at);
#endif
  for (at = 4; at > 0 && checksum[at - 1] == (uint8_t)crc; at--) crc >>= 8;
  return at == 0;
}

/* One byte of the codes, or a fault. Its whole page passes through a small buffer, to be checked. */
static inline int own_byte(uint32_t offset) {
  const uint32_t page = offset / OWN_PAGE_BYTES, start = page * OWN_PAGE_BYTES;
  const uint32_t end = start + OWN_PAGE_BYTES < OWN_CODE_BYTES ? start + OWN_PAGE_BYTES : OWN_CODE_BYTES;
  uint8_t buffer[PUZZLE_READ_SIZE];
  uint32_t crc = 0xffffffff, at;
  int byte = PUZZLE_BAD_TABLE;
  for (at = start; at < end; at += PUZZLE_READ_SIZE) {
    const uint8_t count = (uint8_t)(end - at < PUZZLE_READ_SIZE ? end - at : PUZZLE_READ_SIZE);
    if (puzzle_read(OWN_CODES_AT + at, buffer, count) != 0) return PUZZLE_BAD_TABLE;
    crc = own_add_to_crc(crc, buffer, count);
    if (offset - at < count) byte = buffer[offset - at];
  }
  return byte >= 0 && own_is_crc_of(page, ~crc) ? byte : PUZZLE_BAD_TABLE;
}
