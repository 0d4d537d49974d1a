#include "../chain.h"

/* Any group under which no two arrangements look alike. A question is the element that turns one state
 * into the other, and a move renames its images. */
typedef struct {
  own_index index, goal;
  uint8_t images[OWN_LEVELS];
} own_cursor;

static inline int own_locate(uint8_t *from, uint8_t *to, own_cursor *cursor) {
  /* Colours that were never the solved state's may hide a symmetry, and then one index is not enough. */
  const int may_be_symmetric = OWN_COLOURS < OWN_POINTS && !own_is_solved(to) && !own_look_alike(from, to);
  const uint8_t found = own_match(from, to, may_be_symmetric ? 2 : 1, cursor->images);
  if (found != 1) return found ? PUZZLE_BAD_TARGET : PUZZLE_UNREACHABLE;
  cursor->index = own_sift(cursor->images);
  cursor->goal = 0;
  return 0;
}

static inline int own_forward(own_cursor *cursor, uint8_t move) {
  const own_address names = OWN_ROW(own_inverse_moves, move);
  uint8_t level;
  for (level = 0; level < OWN_LEVELS; level++) cursor->images[level] = OWN_READ(names + cursor->images[level]);
  cursor->index = own_sift(cursor->images);
  return 1;
}
