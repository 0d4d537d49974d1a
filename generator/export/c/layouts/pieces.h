/* A question as the search holds it: a colour for each slot, which is a piece's place. A turn is a move made
 * from one place of the blank, or from place 0 where there is none. It carries a few pieces from slot to
 * slot, and only those change the sums: a hash in two parts, and the pieces' distances from a goal. */
#define OWN_NEVER 255

/* On a small chip, a call costs as much as a step's own work, and -Os would keep the calls. */
#ifdef __GNUC__
#define OWN_HOT static inline __attribute__((always_inline))
#else
#define OWN_HOT static inline
#endif

/* Short filters go by the high half of x alone, and then the tables hold no more. Their words are
 * counted in the same type. */
#if OWN_X_BYTES == 2
typedef uint16_t own_x;
#else
typedef uint32_t own_x;
#endif
#define OWN_KEY_BYTES (OWN_X_BYTES + 2)

typedef struct {
  own_x x;
  uint16_t y, distance;
} own_sums;

typedef struct {
  /* Nothing carries the blank, so its colour is kept apart. */
  uint8_t colours[OWN_SLOTS], blank;
  own_sums sums;
} own_cursor;

/* Numbers in the tables have their low byte first. */
#define OWN_READ_16(at) ((uint16_t)(OWN_READ(at) | (unsigned)OWN_READ((at) + 1) << 8))
#define OWN_READ_32(at) (OWN_READ_16(at) | (uint32_t)OWN_READ_16((at) + 2) << 16)
#define OWN_READ_X(at) (OWN_X_BYTES == 2 ? OWN_READ_16(at) : (own_x)OWN_READ_32(at))

static inline int own_is_blank(uint8_t slot, uint8_t place) {
  return OWN_PLACES > 1 && slot == place;
}

static inline uint8_t own_distance_of(uint8_t slot, uint8_t colour) {
  return OWN_READ(OWN_PLACE(own_distances, slot, OWN_SLOT_COLOURS) + colour);
}

/* Returns 0 if some piece can never get to a goal's place. */
static inline int own_measure(const uint8_t *look, uint8_t place, own_cursor *cursor) {
  own_sums sums = {0, 0, 0};
  uint8_t slot;
  for (slot = 0; slot < OWN_SLOTS; slot++) {
    const uint8_t colour = cursor->colours[slot] = look[OWN_AT(own_firsts, slot)];
    const own_address key = OWN_PLACE(own_keys, slot, OWN_SLOT_COLOURS * OWN_KEY_BYTES) + (size_t)colour * OWN_KEY_BYTES;
    if (own_is_blank(slot, place)) continue;
    if (own_distance_of(slot, colour) == OWN_NEVER) return 0;
    sums.x ^= OWN_READ_X(key);
    sums.y ^= OWN_READ_16(key + OWN_X_BYTES);
    sums.distance = (uint16_t)(sums.distance + own_distance_of(slot, colour));
  }
  cursor->sums = sums;
  cursor->blank = cursor->colours[place];
  return 1;
}

OWN_HOT size_t own_first_carry(size_t turn) {
  return OWN_READ_16(OWN_PLACE(own_first_carries, turn, 2));
}

/* What a turn would do to the sums: the bits of the hash that it flips, and what it adds to the distance. */
OWN_HOT own_sums own_change_by(const own_cursor *cursor, size_t turn) {
  const size_t end = own_first_carry(turn + 1);
  own_sums change = {0, 0, 0};
  size_t carry;
  for (carry = own_first_carry(turn); carry < end; carry++) {
    const uint8_t source = OWN_AT(own_sources, carry), before = cursor->colours[source];
    const own_address key = OWN_PLACE(own_changes, carry, OWN_SLOT_COLOURS * OWN_KEY_BYTES) + (size_t)before * OWN_KEY_BYTES;
    change.x ^= OWN_READ_X(key);
    change.y ^= OWN_READ_16(key + OWN_X_BYTES);
    if (OWN_IS_BOUNDED) {
      const uint8_t after = OWN_READ(OWN_PLACE(own_arrivals, carry, OWN_SLOT_COLOURS) + before);
      change.distance = (uint16_t)(change.distance + own_distance_of(OWN_AT(own_targets, carry), after) - own_distance_of(source, before));
    }
  }
  return change;
}

/* Moves the pieces of a turn, and leaves the sums. The carries that undo a turn stand OWN_CARRIES later. */
static inline void own_carry(own_cursor *cursor, size_t turn, int undoes) {
  const uint8_t count = (uint8_t)(own_first_carry(turn + 1) - own_first_carry(turn));
  const size_t first = own_first_carry(turn) + (undoes ? OWN_CARRIES : 0u);
  uint8_t carried[OWN_SLOTS], at;
  for (at = 0; at < count; at++) {
    const uint8_t before = cursor->colours[OWN_AT(own_sources, first + at)];
    carried[at] = OWN_READ(OWN_PLACE(own_arrivals, first + at, OWN_SLOT_COLOURS) + before);
  }
  for (at = 0; at < count; at++) cursor->colours[OWN_AT(own_targets, first + at)] = carried[at];
}

/* A binary search, since the goals' colours are in order. */
static inline int own_is_at_goal(const own_cursor *cursor, uint8_t place) {
  uint32_t low = 0, high = OWN_GOAL_CURSORS;
  while (low < high) {
    const uint32_t middle = (low + high) / 2;
    const own_address goal = OWN_PLACE(own_goal_colours, middle, OWN_SLOTS);
    int order = 0;
    uint8_t slot;
    for (slot = 0; slot < OWN_SLOTS && order == 0; slot++) {
      order = (own_is_blank(slot, place) ? cursor->blank : cursor->colours[slot]) - OWN_READ(goal + slot);
    }
    if (order == 0) return 1;
    if (order > 0) low = middle + 1;
    else high = middle;
  }
  return 0;
}
