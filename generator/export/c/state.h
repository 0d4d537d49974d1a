/* A position with t twists is t points. Inside, a state is a look: the colour that shows at each point,
 * counted from 0. Pieces that look alike are one sort, which has a colour for each twist that shows, and
 * goes by the first of them. Without twists the compiler drops the tables that describe them. */
#define OWN_HAS_TWISTS (OWN_POINTS > PUZZLE_PIECES)

typedef uint8_t puzzle_unit;

static inline uint8_t own_ways_at(uint8_t position) {
  return OWN_HAS_TWISTS ? OWN_AT(own_position_ways, position) : 1;
}

static inline uint8_t own_ways_of(uint8_t colour) {
  return OWN_HAS_TWISTS ? OWN_AT(own_colour_ways, colour) : 1;
}

static inline uint8_t own_sort_of(uint8_t colour) {
  return OWN_HAS_TWISTS ? OWN_AT(own_sorts, colour) : colour;
}

static inline uint8_t own_shades_of(uint8_t sort) {
  return OWN_HAS_TWISTS ? OWN_AT(own_shades, sort) : 1;
}

/* Returns 0 unless the state holds the puzzle's pieces, each where it can sit. */
static inline int own_read_state(const uint8_t *state, uint8_t *look) {
  uint8_t seen[OWN_COLOURS] = {0}, position;
  for (position = 0; position < PUZZLE_PIECES; position++) {
    uint8_t colour = (uint8_t)(state[position] - 1), ways = own_ways_at(position), sort;
    if (colour >= OWN_COLOURS || own_ways_of(colour) != ways) return 0;
    sort = own_sort_of(colour);
    if (++seen[sort] > OWN_AT(own_stock, sort)) return 0;
    do {
      *look++ = colour++;
      if (colour - sort == own_shades_of(sort)) colour = sort;
    } while (--ways > 0);
  }
  return 1;
}

static inline void own_write_state(const uint8_t *look, uint8_t *state) {
  uint8_t position;
  for (position = 0; position < PUZZLE_PIECES; position++) {
    state[position] = (uint8_t)(*look + 1);
    look += own_ways_at(position);
  }
}

static inline void own_copy_solved(uint8_t *look) {
  uint8_t point;
  for (point = 0; point < OWN_POINTS; point++) look[point] = OWN_AT(own_solved, point);
}

static inline int own_is_solved(const uint8_t *look) {
  uint8_t point = 0;
  while (point < OWN_POINTS && look[point] == OWN_AT(own_solved, point)) point++;
  return point == OWN_POINTS;
}

/* Gives each point the colour of the one that `sources` names for it. */
static inline void own_permute(uint8_t *look, own_address sources) {
  uint8_t before[OWN_POINTS], point;
  for (point = 0; point < OWN_POINTS; point++) before[point] = look[point];
  for (point = 0; point < OWN_POINTS; point++) look[point] = before[OWN_READ(sources + point)];
}

#ifdef OWN_BLANK
static inline uint8_t own_find_blank(const uint8_t *look) {
  uint8_t place = 0;
  while (place + 1 < OWN_POINTS && look[place] != OWN_BLANK) place++;
  return place;
}

/* Where a move takes the blank. If it cannot be made, that is no point at all. */
static inline uint8_t own_slide(uint8_t place, uint8_t move) {
  return OWN_READ(OWN_ROW(own_moves, move) + place);
}
#endif

/* Returns 0 if the blank cannot make the move. */
static inline int own_play(uint8_t *look, uint8_t move) {
#ifdef OWN_BLANK
  const uint8_t place = own_find_blank(look), next = own_slide(place, move);
  if (next >= OWN_POINTS) return 0;
  look[place] = look[next];
  look[next] = OWN_BLANK;
#else
  own_permute(look, OWN_ROW(own_moves, move));
#endif
  return 1;
}
