#include "walk.h"

/* A code is the move itself, counted from 1. */
static inline uint8_t own_step(own_cursor *cursor) {
  const uint8_t move = (uint8_t)(own_code(cursor->index) - 1);
  own_forward(cursor, move);
  return move;
}
