#include "walk.h"

/* A code is the move itself, counted from 1. */
static inline int own_step(own_cursor *cursor, uint8_t code, uint8_t *move) {
  *move = (uint8_t)(code - 1);
  return *move < PUZZLE_MOVE_COUNT && own_forward(cursor, *move) ? own_code(cursor->index) : PUZZLE_BAD_TABLE;
}
