/* What the table holds for an index, or a fault. Of a code of several bytes, only the first is needed. */
static inline int own_stored_code(own_index index) {
#if OWN_CODE_BITS < 8
  const uint8_t per_byte = 8 / OWN_CODE_BITS;
  const int byte = own_byte((uint32_t)(index / per_byte));
  return byte < 0 ? byte : (byte >> (index % per_byte * OWN_CODE_BITS)) & ((1 << OWN_CODE_BITS) - 1);
#else
  return own_byte((uint32_t)index * (OWN_CODE_BITS / 8));
#endif
}

static inline int own_code(own_index index) {
#ifdef OWN_PARITY_RUN
  /* The code is 1 + the depth modulo 4. Its low bit is the same all along a run of indexes. */
  return 1 + 2 * own_stored_code(index) + OWN_AT(own_parities, index / OWN_PARITY_RUN);
#else
  return own_stored_code(index);
#endif
}
