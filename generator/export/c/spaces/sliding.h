#include "chain.h"

/* Sliding tiles. The chain's first level says where the blank is, by a way there from its home. The table
 * has a section for each place of the target's blank. A question is put as if that blank had slid home,
 * so its goal is the way back out: in section s, the index whose first digit is s and whose others are 0. */
typedef struct {
  own_index index, goal, section_start;
  uint8_t images[OWN_LEVELS];
} own_cursor;

static inline int own_locate(uint8_t *from, uint8_t *to, own_cursor *cursor) {
  uint8_t digits[OWN_LEVELS];
  const int section = own_digits_between(from, to, digits);
  if (section < 0) return section;
  own_spell(digits, cursor->images);
  cursor->section_start = (own_index)section * (own_index)OWN_SECTION_SIZE;
  cursor->index = cursor->section_start + own_sift(cursor->images);
  cursor->goal = cursor->section_start + (own_index)section * ((own_index)OWN_SECTION_SIZE / OWN_AT(own_radices, 0));
  return 0;
}

static inline int own_forward(own_cursor *cursor, uint8_t move) {
  const uint8_t place = cursor->images[0], next = own_slide(place, move);
  uint8_t level;
  if (next >= OWN_POINTS) return 0;
  for (level = 0; level < OWN_LEVELS; level++) {
    cursor->images[level] = cursor->images[level] == next ? place : cursor->images[level];
  }
  cursor->images[0] = next;
  cursor->index = cursor->section_start + own_sift(cursor->images);
  return 1;
}
