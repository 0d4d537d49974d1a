/* Finds the element of a stabiliser chain that turns one look into another, as a digit for each level. */
static inline own_address own_cell(uint8_t level) {
  return OWN_ADDRESS(own_cells) + (size_t)level * OWN_WIDEST_CELL;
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

/* Whether a coset brings the right colour to each point that no later level moves. */
static inline int own_settles(const uint8_t *look, const uint8_t *to, uint8_t level, size_t row) {
  const own_address coset = OWN_ROW(own_cosets, row);
  uint8_t at = level ? OWN_AT(own_settled_ends, level - 1u) : 0;
  for (; at < OWN_AT(own_settled_ends, level); at++) {
    const uint8_t point = OWN_AT(own_settled, at);
    if (look[OWN_READ(coset + point)] != to[point]) return 0;
  }
  return 1;
}

static inline int own_look_alike(const uint8_t *first, const uint8_t *second) {
  uint8_t point = 0;
  while (point < OWN_POINTS && first[point] == second[point]) point++;
  return point == OWN_POINTS;
}

/* Counts such elements, up to `most`, and gives the digits of the last. It goes down the chain by the
 * cosets that bring the right colours, and back up where none does. */
static inline uint8_t own_match(uint8_t *look, const uint8_t *to, uint8_t most, uint8_t *found_digits) {
  uint8_t digits[OWN_LEVELS], level = 0, digit = 0, found = 0, at;
  size_t first_row = 0;
  for (;;) {
    if (level < OWN_LEVELS) {
      const uint8_t radix = OWN_AT(own_radices, level);
      /* A level's first coset moves nothing. */
      const unsigned wanted = own_colours_at(to, level, first_row);
      for (; digit < radix; digit++) {
        const size_t row = first_row + digit;
        if (own_colours_at(look, level, row) == wanted && own_settles(look, to, level, row)) break;
      }
      if (digit < radix) {
        if (digit > 0) own_permute(look, OWN_ROW(own_cosets, first_row + digit));
        digits[level++] = digit;
        first_row += radix;
        digit = 0;
        continue;
      }
    } else {
      for (at = 0; at < OWN_LEVELS; at++) found_digits[at] = digits[at];
      if (++found == most) return found;
    }
    if (level == 0) return found;
    digit = digits[--level];
    first_row -= OWN_AT(own_radices, level);
    if (digit > 0) own_permute(look, OWN_ROW(own_inverse_cosets, first_row + digit));
    digit++;
  }
}

#ifdef OWN_BLANK
/* Slides the target's blank home, and matches. Returns the section for the blank's place, or a fault. */
static inline int own_digits_between(uint8_t *from, uint8_t *to, uint8_t *digits) {
  const uint8_t home = OWN_READ(own_cell(0)), place = own_find_blank(to);
  uint8_t section = 0;
  while (section < OWN_SECTIONS && OWN_READ(OWN_ROW(own_cosets, section) + home) != place) section++;
  if (section == OWN_SECTIONS) {
    /* A table of every section also serves a state asked for itself, with its blank anywhere. */
    if (OWN_SECTIONS < OWN_AT(own_radices, 0) || !own_look_alike(from, to)) return PUZZLE_BAD_TARGET;
    section = 0;
  }
  own_permute(to, OWN_ROW(own_cosets, section));
  return own_match(from, to, 1, digits) ? section : PUZZLE_UNREACHABLE;
}
#else
/* Returns 0 or a fault. Colours that were never the solved state's may hide a symmetry, and then one
 * element is not enough. */
static inline int own_digits_between(uint8_t *from, uint8_t *to, uint8_t *digits) {
  const int may_be_symmetric = OWN_COLOURS < OWN_POINTS && !own_is_solved(to) && !own_look_alike(from, to);
  const uint8_t found = own_match(from, to, may_be_symmetric ? 2 : 1, digits);
  return found == 1 ? 0 : found ? PUZZLE_BAD_TARGET : PUZZLE_UNREACHABLE;
}
#endif
