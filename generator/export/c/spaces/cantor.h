#include "index.h"

/* Every order of n numbered pieces. A question is where each piece of the target is now, its index is that
 * list's place among all such lists in dictionary order, and a move renames the positions in it. */
typedef struct {
  own_index index, goal;
  uint8_t positions[PUZZLE_PIECES];
} own_cursor;

/* A set of positions is a bit for each. An entry's digit is how many of those below it are still unused. */
static inline own_index own_rank(const uint8_t *positions) {
  own_index rank = 0;
  unsigned unused = ~0u;
  uint8_t at;
  for (at = 0; at < PUZZLE_PIECES; at++) {
    const unsigned position = 1u << positions[at];
    rank = rank * (uint8_t)(PUZZLE_PIECES - at) + OWN_AT(own_set_sizes, unused & (position - 1));
    unused ^= position;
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
