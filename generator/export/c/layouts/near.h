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
static inline unsigned own_follow(own_node node, uint8_t move) {
  const own_address entry = OWN_PLACE(own_automaton, node, OWN_NODE_BYTES * PUZZLE_MOVE_COUNT) + OWN_NODE_BYTES * (size_t)move;
  return OWN_NODE_BYTES == 1 ? (unsigned)OWN_READ(entry) : own_read_16(entry);
}

static inline uint8_t own_place_at(own_node node) {
  return OWN_PLACES > 1 ? OWN_AT(own_node_places, node) : 0;
}

static inline size_t own_way_of(own_node node, uint8_t move) {
  return 2 * ((size_t)own_place_at(node) * PUZZLE_MOVE_COUNT + move);
}

/* The sum of a hash's parts picks a word of the filter, and their product three of its bits. May return a fault. */
static inline int own_may_hold(int depth, const own_sums *sums) {
  const own_address starts = OWN_ADDRESS(own_filter_starts) + 4 * (size_t)depth;
  const uint32_t start = own_read_32(starts), length = own_read_32(starts + 4) - start;
  const uint32_t word = start + (uint32_t)((uint64_t)(uint32_t)(sums->x + sums->y) * length >> 32);
  unsigned bits = (unsigned)((uint32_t)(sums->x * sums->y) >> 16) >> 1;
  uint8_t left;
  for (left = 3; left > 0; left--, bits >>= 5) {
    const int byte = own_byte(4 * word + (bits >> 3 & 3));
    if (byte < 0) return byte;
    if (!(byte >> (bits & 7) & 1)) return 0;
  }
  return 1;
}

/* Tries the words of one length, depth first. Returns whether one is an answer, or a fault. */
static inline int own_try_words(own_search *search, int length) {
  own_cursor *const cursor = &search->cursor;
  uint8_t arrivals[OWN_SLOTS], move = 0;
  own_sums sums;
  int depth = 0;
  for (;;) {
    const own_node node = search->nodes[depth];
    if (depth == length) {
      if (own_is_at_goal(cursor, own_place_at(node))) return 1;
      move = PUZZLE_MOVE_COUNT;
    } else if (move == 0 && OWN_STEPS > 0) {
      search->steps += OWN_AT(own_edge_counts, node);
      if (search->steps > OWN_STEPS) return PUZZLE_TOO_FAR;
    }
    for (; move < PUZZLE_MOVE_COUNT; move++) {
      const int left = length - depth - 1;
      int may_hold;
      if (!own_follow(node, move)) continue;
      own_foresee(cursor, own_way_of(node, move), &sums, arrivals);
      if (OWN_IS_BOUNDED && sums.distance > (uint32_t)left * OWN_STRIDE) continue;
      may_hold = left > search->radius ? 1 : own_may_hold(left, &sums);
      if (may_hold < 0) return may_hold;
      if (may_hold) break;
    }
    if (move < PUZZLE_MOVE_COUNT) {
      own_go(cursor, own_way_of(node, move), &sums, arrivals);
      search->path[depth] = move;
      search->nodes[++depth] = (own_node)(own_follow(node, move) - 1);
      move = 0;
    } else if (depth-- > 0) {
      const size_t back = own_way_of(search->nodes[depth], search->path[depth]) + 1;
      own_foresee(cursor, back, &sums, arrivals);
      own_go(cursor, back, &sums, arrivals);
      move = (uint8_t)(search->path[depth] + 1);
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
  length = (int)((search.cursor.sums.distance + OWN_STRIDE - 1) / OWN_STRIDE);
  while ((result = own_try_words(&search, length)) == 0) {
    if (length++ == OWN_MAX_DEPTH) return PUZZLE_TOO_FAR;
  }
  if (result < 0) return result;
  for (step = 0; moves && step < length && (size_t)step < capacity; step++) moves[step] = search.path[step];
  return (size_t)length > capacity ? PUZZLE_BUFFER_TOO_SMALL : length;
}
