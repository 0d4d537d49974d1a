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

static inline own_address own_cell(uint8_t level) {
  return OWN_ADDRESS(own_cells) + (size_t)level * OWN_WIDEST_CELL;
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

/* Equal where cosets bring the same colours to a cell, in any order. A false match only costs a detour. */
static inline unsigned own_colours_at(const uint8_t *look, uint8_t level, size_t row) {
  const own_address cell = own_cell(level), coset = OWN_ROW(own_cosets, row);
  uint8_t at = OWN_AT(own_cell_sizes, level);
  unsigned sum = 0;
  while (at-- > 0) {
    const uint8_t point = OWN_READ(cell + at);
    const unsigned colour = look[OWN_READ(coset + point)] + 1u;
    sum += colour * colour * colour;
  }
  return sum;
}

static inline int own_look_alike(const uint8_t *first, const uint8_t *second) {
  uint8_t point = 0;
  while (point < OWN_POINTS && first[point] == second[point]) point++;
  return point == OWN_POINTS;
}

/* Counts the elements that turn one look into another, up to `most`, and gives the images of the last.
 * It goes down the chain by the cosets that bring the right colours, and back up where none does. */
static inline uint8_t own_match(uint8_t *look, const uint8_t *to, uint8_t most, uint8_t *images) {
  uint8_t digits[OWN_LEVELS], level = 0, digit = 0, found = 0;
  size_t first_row = 0;
  for (;;) {
    if (level < OWN_LEVELS) {
      const uint8_t radix = OWN_AT(own_radices, level);
      /* A level's first coset moves nothing. */
      const unsigned wanted = own_colours_at(to, level, first_row);
      while (digit < radix && own_colours_at(look, level, first_row + digit) != wanted) digit++;
      if (digit < radix) {
        if (digit > 0) own_permute(look, OWN_ROW(own_cosets, first_row + digit));
        digits[level++] = digit;
        first_row += radix;
        digit = 0;
        continue;
      }
    } else if (own_look_alike(look, to)) {
      own_spell(digits, images);
      if (++found == most) return found;
    }
    if (level == 0) return found;
    digit = digits[--level];
    first_row -= OWN_AT(own_radices, level);
    if (digit > 0) own_permute(look, OWN_ROW(own_inverse_cosets, first_row + digit));
    digit++;
  }
}
