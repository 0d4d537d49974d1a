#include "walk.h"

/* Codes go round from 1 to OWN_LAST_CODE with the depth. The move is the first that leads one closer. */
static inline int own_step(own_cursor *cursor, uint8_t code, uint8_t *move) {
  const int closer = code > 1 ? code - 1 : OWN_LAST_CODE;
  const own_cursor here = *cursor;
  uint8_t tried;
  for (tried = 0; tried < PUZZLE_MOVE_COUNT; tried++) {
    const int next = own_forward(cursor, tried) ? own_code(cursor->index) : 0;
    if (next == closer || next < 0) {
      *move = tried;
      return next;
    }
    *cursor = here;
  }
  return PUZZLE_BAD_TABLE;
}
