/* A question as the search holds it: a colour for each slot, which is a piece's place. A turn is a move made
 * from one place of the blank, or from place 0 where there is none. It carries a few pieces from slot to
 * slot, and only those change the sums: a hash in two parts, and the pieces' distances from a goal. */
#define OWN_NEVER 255

typedef struct {
  uint32_t x, y;
  unsigned distance;
} own_sums;

typedef struct {
  uint8_t colours[OWN_SLOTS];
  own_sums sums;
} own_cursor;

/* Numbers in the tables have their low byte first. */
static inline unsigned own_read_16(own_address at) {
  return (unsigned)OWN_READ(at) | (unsigned)OWN_READ(at + 1) << 8;
}

static inline uint32_t own_read_32(own_address at) {
  return (uint32_t)own_read_16(at) | (uint32_t)own_read_16(at + 2) << 16;
}

static inline int own_is_blank(uint8_t slot, uint8_t place) {
  return OWN_PLACES > 1 && slot == place;
}

static inline uint8_t own_distance_of(uint8_t slot, uint8_t colour) {
  return OWN_AT(own_distances, (size_t)slot * OWN_SLOT_COLOURS + colour);
}

/* Puts a piece into the hash, or takes it out again. */
static inline void own_toggle(own_sums *sums, uint8_t slot, uint8_t colour) {
  const own_address keys = OWN_PLACE(own_keys, (size_t)slot * OWN_SLOT_COLOURS + colour, 8);
  sums->x ^= own_read_32(keys);
  sums->y ^= own_read_32(keys + 4);
}

/* Returns 0 if some piece can never get to a goal's place. */
static inline int own_measure(const uint8_t *look, uint8_t place, own_cursor *cursor) {
  uint8_t slot;
  cursor->sums.x = cursor->sums.y = cursor->sums.distance = 0;
  for (slot = 0; slot < OWN_SLOTS; slot++) {
    const uint8_t colour = cursor->colours[slot] = look[OWN_AT(own_firsts, slot)];
    if (own_is_blank(slot, place)) continue;
    if (own_distance_of(slot, colour) == OWN_NEVER) return 0;
    cursor->sums.distance += own_distance_of(slot, colour);
    own_toggle(&cursor->sums, slot, colour);
  }
  return 1;
}

/* Each turn has its carries, and then those that undo it. */
static inline size_t own_first_carry(size_t way) {
  return (size_t)own_read_32(OWN_PLACE(own_first_carries, way, 4));
}

/* What a point shows when the first of its piece shows this colour. */
static inline uint8_t own_shown(uint8_t point, uint8_t colour) {
  return OWN_SLOTS < OWN_POINTS ? OWN_AT(own_shows, (size_t)point * OWN_SLOT_COLOURS + colour) : colour;
}

/* Works out what a way does, and leaves the cursor as it is. `arrivals` gets a colour for each carry. */
static inline void own_foresee(const own_cursor *cursor, size_t way, own_sums *sums, uint8_t *arrivals) {
  const size_t end = own_first_carry(way + 1);
  size_t carry;
  *sums = cursor->sums;
  for (carry = own_first_carry(way); carry < end; carry++) {
    const uint8_t point = OWN_AT(own_carried_points, carry), target = OWN_AT(own_carry_targets, carry);
    const uint8_t source = OWN_AT(own_slot_of, point), before = cursor->colours[source];
    const uint8_t after = *arrivals++ = own_shown(point, before);
    own_toggle(sums, source, before);
    own_toggle(sums, target, after);
    if (OWN_IS_BOUNDED) sums->distance = sums->distance + own_distance_of(target, after) - own_distance_of(source, before);
  }
}

static inline void own_go(own_cursor *cursor, size_t way, const own_sums *sums, const uint8_t *arrivals) {
  const size_t end = own_first_carry(way + 1);
  size_t carry;
  for (carry = own_first_carry(way); carry < end; carry++) cursor->colours[OWN_AT(own_carry_targets, carry)] = *arrivals++;
  cursor->sums = *sums;
}

static inline int own_is_at_goal(const own_cursor *cursor, uint8_t place) {
  uint32_t row;
  for (row = 0; row < OWN_GOAL_CURSORS; row++) {
    const own_address goal = OWN_PLACE(own_goal_colours, row, OWN_SLOTS);
    uint8_t slot = 0;
    while (slot < OWN_SLOTS && (own_is_blank(slot, place) || cursor->colours[slot] == OWN_READ(goal + slot))) slot++;
    if (slot == OWN_SLOTS) return 1;
  }
  return 0;
}
