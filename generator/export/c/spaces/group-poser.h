#include "match.h"

/* A group: the question is the inverse of the element that turns one state into the other. */
static inline int own_pose(uint8_t *look, uint8_t *to) {
  uint8_t digits[OWN_LEVELS], level = OWN_LEVELS, point;
  size_t first_row = OWN_COSETS;
  const int fault = own_digits_between(look, to, digits);
  if (fault) return fault;
  for (point = 0; point < OWN_POINTS; point++) look[point] = point;
  while (level-- > 0) {
    first_row -= OWN_AT(own_radices, level);
    own_permute(look, OWN_ROW(own_inverse_cosets, first_row + digits[level]));
  }
  return 0;
}
