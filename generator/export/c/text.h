/* A state of rules is a text. Inside, its look is its index in bytes, the low one first. The texts are a
 * graph whose arcs have a byte each: a text and its closing zero spell a way from the last node down to
 * the first, and its index is the number of ways that branch off before its own. */
typedef char puzzle_unit;

/* Room for any state, with its closing zero. */
#define PUZZLE_STATE_SIZE OWN_STATE_SIZE

static inline uint32_t own_number(own_address bytes, size_t width) {
  uint32_t number = 0;
  while (width-- > 0) number = number * 256 + (uint8_t)OWN_READ(bytes + width);
  return number;
}

/* One of a table's `count` numbers, which all have as many bytes. */
#define OWN_NUMBER(table, count, at) \
  own_number(OWN_PLACE(table, at, OWN_LENGTH(table) / (count)), OWN_LENGTH(table) / (count))
#define OWN_FIRST_LETTER(node) OWN_NUMBER(own_first_letters, OWN_NODES + 1ul, node)
#define OWN_NODE_AFTER(letter) OWN_NUMBER(own_nodes_after, OWN_LETTERS, letter)
#define OWN_ENDINGS_AFTER(letter) OWN_NUMBER(own_endings, OWN_NODES, OWN_NODE_AFTER(letter))
#define OWN_FIRST_ARC(index) OWN_NUMBER(own_first_arcs, OWN_SIZE + 1ul, index)

static inline uint32_t own_index_in(const uint8_t *look) {
  uint32_t index = 0;
  uint8_t at = OWN_POINTS;
  while (at-- > 0) index = index * 256 + look[at];
  return index;
}

static inline void own_set_look(uint8_t *look, uint32_t index) {
  uint8_t at;
  for (at = 0; at < OWN_POINTS; at++, index >>= 8) look[at] = (uint8_t)index;
}

/* Returns 0 unless the table lists the text. */
static inline int own_read_state(const char *state, uint8_t *look) {
  uint32_t node = OWN_NODES - 1, index = 0;
  for (; node != 0; state++) {
    const uint32_t end = OWN_FIRST_LETTER(node + 1);
    uint32_t letter = OWN_FIRST_LETTER(node);
    for (; letter < end && OWN_AT(own_letters, letter) != (uint8_t)*state; letter++) {
      index += OWN_ENDINGS_AFTER(letter);
    }
    if (letter == end) return 0;
    node = OWN_NODE_AFTER(letter);
  }
  own_set_look(look, index);
  return 1;
}

static inline void own_write_state(const uint8_t *look, char *state) {
  uint32_t node = OWN_NODES - 1, index = own_index_in(look);
  while (node != 0) {
    uint32_t letter = OWN_FIRST_LETTER(node);
    for (; index >= OWN_ENDINGS_AFTER(letter); letter++) index -= OWN_ENDINGS_AFTER(letter);
    *state++ = (char)OWN_AT(own_letters, letter);
    node = OWN_NODE_AFTER(letter);
  }
}

static inline void own_copy_solved(uint8_t *look) {
  own_set_look(look, OWN_GOAL);
}

/* Follows the move's arc from an index. Returns 0 if it has none. */
static inline int own_follow(uint32_t *index, uint8_t move) {
  const uint32_t end = OWN_FIRST_ARC(*index + 1);
  uint32_t arc = OWN_FIRST_ARC(*index);
  while (arc < end && OWN_AT(own_arc_moves, arc) != move) arc++;
  if (arc == end) return 0;
  *index = OWN_NUMBER(own_arc_targets, OWN_ARCS, arc);
  return 1;
}

static inline int own_play(uint8_t *look, uint8_t move) {
  uint32_t index = own_index_in(look);
  if (!own_follow(&index, move)) return 0;
  own_set_look(look, index);
  return 1;
}
