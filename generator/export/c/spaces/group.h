#include "chain.h"

/* Any group under which no two arrangements look alike. A question is the element that turns one state
 * into the other, and a move renames its images. */
typedef struct {
  own_index index, goal;
  uint8_t images[OWN_LEVELS];
} own_cursor;

static inline int own_locate(uint8_t *from, uint8_t *to, own_cursor *cursor) {
  uint8_t digits[OWN_LEVELS];
  const int fault = own_digits_between(from, to, digits);
  if (fault) return fault;
  own_spell(digits, cursor->images);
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
