/* The walk follows the codes in any space. A space defines
 *
 *   own_cursor                     a question: its `index`, its `goal`, and whatever makes moves quick
 *   own_locate(from, to, cursor)   sets it for two looks, which it may change; returns 0 or a fault
 *   own_forward(cursor, move)      makes a move; returns 0 if the blank cannot
 *
 * The exporter has proved every code, so nothing here doubts one. */
#define OWN_CODES_PER_BYTE (8 / OWN_CODE_BITS)

static inline uint8_t own_code(own_index index) {
  const uint8_t codes = OWN_AT(own_codes, index / OWN_CODES_PER_BYTE);
  return (uint8_t)((codes >> (index % OWN_CODES_PER_BYTE * OWN_CODE_BITS)) & ((1 << OWN_CODE_BITS) - 1));
}

/* Sets the cursor for two states, and returns 0 if the question has an answer. */
static inline int own_begin(const uint8_t *from, const uint8_t *to, own_cursor *cursor) {
  uint8_t start[OWN_POINTS], target[OWN_POINTS];
  int fault;
  if (!from || !own_read_state(from, start)) return PUZZLE_BAD_STATE;
  if (!to) own_copy_solved(target);
  else if (!own_read_state(to, target)) return PUZZLE_BAD_STATE;
  fault = own_locate(start, target, cursor);
  if (fault) return fault;
  return cursor->index == cursor->goal || own_code(cursor->index) ? 0 : PUZZLE_UNREACHABLE;
}

/* Makes the first move of the answer, and returns it. */
static inline uint8_t own_step(own_cursor *cursor) {
  const uint8_t code = own_code(cursor->index);
#if OWN_HOLDS_DEPTHS
  /* Depths go round 1, 2, 3. The move is the first that leads one closer. */
  const uint8_t closer = (uint8_t)(code > 1 ? code - 1 : 3);
  const own_cursor here = *cursor;
  uint8_t move;
  for (move = 0; move < PUZZLE_MOVE_COUNT; move++) {
    if (own_forward(cursor, move) && own_code(cursor->index) == closer) break;
    *cursor = here;
  }
#else
  const uint8_t move = (uint8_t)(code - 1);
  own_forward(cursor, move);
#endif
  return move;
}
