#include "index.h"
#include "match.h"

/* A stabiliser chain numbers the elements of a group. Each is a product of one coset from every level, and
 * its index is those cosets' numbers, read as digits in mixed radix. Later levels leave a level's cell
 * where it is, so an element is known by its images: where it sends the first point of each cell. */

/* The index of an element. Where it sends a level's cell gives a digit, whose coset is then undone. */
static inline own_index own_sift(const uint8_t *images) {
  uint8_t rest[OWN_LEVELS], level, later;
  size_t first_row = 0;
  own_index index = 0;
  for (level = 0; level < OWN_LEVELS; level++) rest[level] = images[level];
  for (level = 0; level < OWN_LEVELS; level++) {
    const uint8_t radix = OWN_AT(own_radices, level), last_disturbed = OWN_AT(own_last_disturbed, level);
    const uint8_t digit = OWN_READ(OWN_ROW(own_digits, level) + rest[level]);
    const own_address undo = OWN_ROW(own_inverse_cosets, first_row + digit);
    for (later = (uint8_t)(level + 1); later < OWN_LEVELS && later <= last_disturbed; later++) {
      rest[later] = OWN_READ(undo + rest[later]);
    }
    index = index * radix + digit;
    first_row += radix;
  }
  return index;
}

/* The images of the element with these digits. */
static inline void own_spell(const uint8_t *digits, uint8_t *images) {
  uint8_t level = OWN_LEVELS, later;
  size_t first_row = OWN_COSETS;
  while (level-- > 0) {
    own_address coset;
    first_row -= OWN_AT(own_radices, level);
    coset = OWN_ROW(own_cosets, first_row + digits[level]);
    images[level] = OWN_READ(own_cell(level));
    for (later = level; later < OWN_LEVELS; later++) images[later] = OWN_READ(coset + images[later]);
  }
}
