/* Every order of n numbered pieces. A question is where each piece of the target is now, its index is that
 * list's place among all such lists in dictionary order, and a move renames the positions in it. */
typedef struct {
  own_index index, goal;
  uint8_t positions[PUZZLE_PIECES];
} own_cursor;

static inline own_index own_rank(const uint8_t *positions) {
  own_index rank = 0;
  uint8_t at, later;
  for (at = 0; at < PUZZLE_PIECES; at++) {
    uint8_t smaller = 0;
    for (later = (uint8_t)(at + 1); later < PUZZLE_PIECES; later++) {
      if (positions[later] < positions[at]) smaller++;
    }
    rank = rank * (uint8_t)(PUZZLE_PIECES - at) + smaller;
  }
  return rank;
}

static inline int own_locate(uint8_t *from, uint8_t *to, own_cursor *cursor) {
  uint8_t position_of[PUZZLE_PIECES], at;
  for (at = 0; at < PUZZLE_PIECES; at++) position_of[from[at]] = at;
  for (at = 0; at < PUZZLE_PIECES; at++) cursor->positions[at] = position_of[to[at]];
  cursor->index = own_rank(cursor->positions);
  cursor->goal = 0;
  return 0;
}

static inline int own_forward(own_cursor *cursor, uint8_t move) {
  const own_address names = OWN_ROW(own_inverse_moves, move);
  uint8_t at;
  for (at = 0; at < PUZZLE_PIECES; at++) cursor->positions[at] = OWN_READ(names + cursor->positions[at]);
  cursor->index = own_rank(cursor->positions);
  return 1;
}
