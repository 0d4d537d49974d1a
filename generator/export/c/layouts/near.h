#include "poser.h"
#include "pieces.h"

/* The codes are a Bloom filter for each of the depths near the goals, and the rest of the way is searched:
 * words in the order of their moves, one move longer each round. An automaton spells only the words that
 * can be part of a smallest answer. A space defines
 *
 *   own_pose(look, to)   turns `look` into the question, and may change `to`; returns 0 or a fault
 */
#if OWN_NODE_BYTES == 1
typedef uint8_t own_node;
#else
typedef uint16_t own_node;
#endif

typedef struct {
  own_cursor cursor;
  /* The filters up to this depth serve the question. */
  int radius;
  uint32_t steps;
  uint8_t path[PUZZLE_MAX_LENGTH];
  own_node nodes[PUZZLE_MAX_LENGTH + 1];
} own_search;

/* 1 + the node that a move leads to, or 0 if no smallest word goes on so. */
OWN_HOT unsigned own_follow(own_node node, uint8_t move) {
  const own_address entry = OWN_PLACE(own_automaton, node, OWN_NODE_BYTES * PUZZLE_MOVE_COUNT) + OWN_NODE_BYTES * (size_t)move;
  return OWN_NODE_BYTES == 1 ? (unsigned)OWN_READ(entry) : OWN_READ_16(entry);
}

static inline uint8_t own_place_at(own_node node) {
  return OWN_PLACES > 1 ? OWN_AT(own_node_places, node) : 0;
}

static inline size_t own_turn_of(own_node node, uint8_t move) {
  return (size_t)own_place_at(node) * PUZZLE_MOVE_COUNT + move;
}

/* Folding y makes a question's hash the same as its inverse's. It picks three bits, and with x their word.
 * May return a fault. */
OWN_HOT int own_may_hold(own_x start, own_x length, own_x x, uint16_t y) {
  uint16_t folded = (uint16_t)((uint32_t)y * (uint16_t)(y >> 8 | (unsigned)y << 8) >> 8);
  const uint16_t high = (uint16_t)((x >> (8 * OWN_X_BYTES - 16)) + folded);
  const own_x word = OWN_X_BYTES == 2 || length <= OWN_SHORT_FILTER
    ? (own_x)((uint32_t)high * (uint16_t)length >> 16)
    : (own_x)((uint64_t)((uint32_t)high << 16 | (uint16_t)x) * length >> 32);
  uint8_t left;
  for (left = 3; left > 0; left--, folded = (uint16_t)(folded >> 5)) {
    const int byte = own_byte(4 * (uint32_t)(own_x)(start + word) + ((unsigned)(uint8_t)folded >> 3 & 3u));
    if (byte < 0) return byte;
    if (!((uint8_t)byte >> (folded & 7) & 1)) return 0;
  }
  return 1;
}

/* The first move from `move` on whose child is worth entering, with that child's sums. PUZZLE_MOVE_COUNT if
 * there is none, or a fault. */
static inline int own_next_child(const own_search *search, own_node node, uint8_t move, int left, own_sums *child) {
  const own_sums *const sums = &search->cursor.sums;
  const int is_filtered = left >= 0 && left <= search->radius;
  const own_address starts = OWN_ADDRESS(own_filter_starts) + OWN_X_BYTES * (size_t)(is_filtered ? left : 0);
  const own_x start = OWN_READ_X(starts), length = (own_x)(OWN_READ_X(starts + OWN_X_BYTES) - start);
  for (; move < PUZZLE_MOVE_COUNT; move++) {
    int may_hold;
    if (!own_follow(node, move)) continue;
    *child = own_change_by(&search->cursor, own_turn_of(node, move));
    child->x ^= sums->x;
    child->y ^= sums->y;
    child->distance = (uint16_t)(child->distance + sums->distance);
    if (OWN_IS_BOUNDED && child->distance > (uint32_t)left * OWN_STRIDE) continue;
    may_hold = is_filtered ? own_may_hold(start, length, child->x, child->y) : 1;
    if (may_hold) return may_hold < 0 ? may_hold : move;
  }
  return move;
}

static inline void own_go_back(own_cursor *cursor, size_t turn) {
  own_sums change;
  own_carry(cursor, turn, 1);
  change = own_change_by(cursor, turn);
  cursor->sums.x ^= change.x;
  cursor->sums.y ^= change.y;
  cursor->sums.distance = (uint16_t)(cursor->sums.distance - change.distance);
}

/* Tries the words of one length, depth first. Returns whether one is an answer, or a fault. */
static inline int own_try_words(own_search *search, int length) {
  own_cursor *const cursor = &search->cursor;
  own_sums child = {0, 0, 0};
  int depth = 0, move = 0;
  for (;;) {
    const own_node node = search->nodes[depth];
    if (depth == length) {
      if (own_is_at_goal(cursor, own_place_at(node))) return 1;
      move = PUZZLE_MOVE_COUNT;
    } else if (move == 0 && OWN_STEPS > 0) {
      search->steps += OWN_AT(own_edge_counts, node);
      if (search->steps > OWN_STEPS) return PUZZLE_TOO_FAR;
    }
    move = own_next_child(search, node, (uint8_t)move, length - depth - 1, &child);
    if (move < 0) return move;
    if (move < PUZZLE_MOVE_COUNT) {
      own_carry(cursor, own_turn_of(node, (uint8_t)move), 0);
      cursor->sums = child;
      search->path[depth] = (uint8_t)move;
      search->nodes[++depth] = (own_node)(own_follow(node, (uint8_t)move) - 1);
      move = 0;
    } else if (depth-- > 0) {
      own_go_back(cursor, own_turn_of(search->nodes[depth], search->path[depth]));
      move = search->path[depth] + 1;
    } else {
      return 0;
    }
  }
}

static inline int own_answer(uint8_t *from, uint8_t *to, uint8_t *moves, size_t capacity) {
  own_search search;
  int result, length, step;
#ifdef OWN_BLANK
  const uint8_t place = own_find_blank(from);
  /* The filters know nothing of a target whose blank is not at home. */
  search.radius = OWN_AT(own_solved, own_find_blank(to)) == OWN_BLANK ? OWN_RADIUS : -1;
#else
  const uint8_t place = 0;
  search.radius = OWN_RADIUS;
#endif
  result = own_pose(from, to);
  if (result) return result;
  if (!own_measure(from, place, &search.cursor)) return PUZZLE_UNREACHABLE;
  if (search.cursor.sums.distance > (uint32_t)OWN_MAX_DEPTH * OWN_STRIDE) return PUZZLE_TOO_FAR;
  search.nodes[0] = place;
  search.steps = 0;
  length = (int)(((uint32_t)search.cursor.sums.distance + OWN_STRIDE - 1) / OWN_STRIDE);
  while ((result = own_try_words(&search, length)) == 0) {
    if (length++ == OWN_MAX_DEPTH) return PUZZLE_TOO_FAR;
  }
  if (result < 0) return result;
  for (step = 0; moves && step < length && (size_t)step < capacity; step++) moves[step] = search.path[step];
  return (size_t)length > capacity ? PUZZLE_BUFFER_TOO_SMALL : length;
}
