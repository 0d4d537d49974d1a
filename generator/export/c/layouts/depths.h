#include "walk.h"

/* Codes go round 1, 2, 3 with the depth. The move is the first that leads one closer. */
static inline uint8_t own_step(own_cursor *cursor) {
  const uint8_t code = own_code(cursor->index), closer = (uint8_t)(code > 1 ? code - 1 : 3);
  const own_cursor here = *cursor;
  uint8_t move;
  for (move = 0; move < PUZZLE_MOVE_COUNT; move++) {
    if (own_forward(cursor, move) && own_code(cursor->index) == closer) break;
    *cursor = here;
  }
  return move;
}
