#include "orbits.h"

/* Pieces that look alike: the question is the state itself. */
static inline int own_pose(uint8_t *look, uint8_t *to) {
  if (!own_is_solved(to)) return PUZZLE_BAD_TARGET;
  return own_fills_orbits(look) ? 0 : PUZZLE_UNREACHABLE;
}
