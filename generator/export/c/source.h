/* One byte of the codes, which lie among the other tables. */
static inline uint8_t own_byte(uint32_t offset) {
  return OWN_AT(own_codes, offset);
}
