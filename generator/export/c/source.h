/* One byte of the codes, which lie among the other tables. Only a source outside them can return a fault. */
static inline int own_byte(uint32_t offset) {
  return OWN_AT(own_codes, offset);
}
