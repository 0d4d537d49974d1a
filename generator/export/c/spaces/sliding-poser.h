#include "match.h"

/* Sliding tiles: each point of a question shows the place that its tile has in the target. The chain only
 * tells whether there is a way. */
static inline int own_pose(uint8_t *look, uint8_t *to) {
  uint8_t place_of[OWN_POINTS], from[OWN_POINTS], digits[OWN_LEVELS], point;
  int section;
  for (point = 0; point < OWN_POINTS; point++) place_of[to[point]] = point;
  for (point = 0; point < OWN_POINTS; point++) {
    from[point] = look[point];
    look[point] = place_of[from[point]];
  }
  section = own_digits_between(from, to, digits);
  return section < 0 ? section : 0;
}
