/* The rank multiplies by a count of pieces before it divides. */
#define OWN_LARGEST_NUMBER (1ull * OWN_SIZE * PUZZLE_PIECES)
#include "index.h"
#include "orbits.h"

/* Pieces that look alike. An index stands for a state itself, and every answer leads to the solved state.
 * Read the positions orbit by orbit, and the index is the place of their colours in the dictionary of all
 * that the orbits' pieces could show. */
typedef struct {
  own_index index, goal;
  uint8_t look[OWN_POINTS];
} own_cursor;

/* From the last piece to the first. `endings` counts the ways to arrange those that have been read. */
static inline own_index own_rank(const uint8_t *look) {
  own_index rank = 0, endings = 1;
  uint8_t orbit = OWN_ORBITS, at = PUZZLE_PIECES - 1;
  while (orbit-- > 0) {
    const uint8_t size = OWN_AT(own_orbit_sizes, orbit);
    uint8_t seen[OWN_COLOURS] = {0}, placed = 0;
    while (placed < size) {
      const uint8_t colour = look[OWN_AT(own_orbit_points, at)], sort = own_sort_of(colour);
      const uint8_t alike = ++seen[sort];
      const own_index with_twists = endings * own_shades_of(sort);
      uint8_t smaller = 0, other;
      for (other = 0; other < sort; other++) smaller = (uint8_t)(smaller + seen[other]);
      /* Of the longer endings, each of their pieces begins an equal share: with_twists / alike. */
      rank += with_twists * smaller / alike + endings * (uint8_t)(colour - sort);
      endings = with_twists * ++placed / alike;
      at--;
    }
  }
  return rank;
}

static inline int own_locate(uint8_t *from, uint8_t *to, own_cursor *cursor) {
  uint8_t point;
  if (!own_is_solved(to)) return PUZZLE_BAD_TARGET;
  if (!own_fills_orbits(from)) return PUZZLE_UNREACHABLE;
  for (point = 0; point < OWN_POINTS; point++) cursor->look[point] = from[point];
  cursor->index = own_rank(from);
  cursor->goal = OWN_GOAL;
  return 0;
}

static inline int own_forward(own_cursor *cursor, uint8_t move) {
  if (!own_play(cursor->look, move)) return 0;
  cursor->index = own_rank(cursor->look);
  return 1;
}
