/* An exported header is this file with its includes put in place and two prefixes renamed. For
 * --name cube, the public `puzzle_` becomes `cube_`, and the private `own_` becomes `shortlex_cube_`.
 * The exporter writes sizes.h, tables.h and names.h for the puzzle, and picks layout.h from layouts/,
 * space.h from spaces/, text.h for state.h where states are text, goals.h for goal.h where there are
 * goals, and external.h for source.h where the codes stay in their file. A layout defines
 * own_answer(from, to, moves, capacity), for two looks that it may change. */

#include <stddef.h>
#include <stdint.h>

#include "sizes.h"

#define PUZZLE_BAD_STATE (-1)
#define PUZZLE_UNREACHABLE (-2)
#define PUZZLE_BUFFER_TOO_SMALL (-3)
#define PUZZLE_BAD_TARGET (-4)
#define PUZZLE_BAD_MOVE (-5)
#define PUZZLE_TOO_FAR (-6)
#define PUZZLE_BAD_TABLE (-7)

#include "rom.h"
#include "tables.h"
#include "names.h"
#include "state.h"
#include "source.h"
#include "layout.h"

/* Writes the shortest, lexicographically smallest way from one state to another into `moves`, and
 * returns its length or a negative constant. Here and below, a null `to` is the solved state,
 * or the nearest goal where there are goals. Then it must be null. */
static inline int puzzle_solve(const puzzle_unit *from, const puzzle_unit *to, uint8_t *moves, size_t capacity) {
  uint8_t start[OWN_POINTS], target[OWN_POINTS];
  if (!from || !own_read_state(from, start)) return PUZZLE_BAD_STATE;
  if (!to) own_copy_solved(target);
  else if (!own_read_state(to, target)) return PUZZLE_BAD_STATE;
  else if (OWN_HAS_GOALS) return PUZZLE_BAD_TARGET;
  return own_answer(start, target, moves, capacity);
}

/* The length of the answer, or a negative constant. */
static inline int puzzle_distance(const puzzle_unit *from, const puzzle_unit *to) {
  return puzzle_solve(from, to, NULL, PUZZLE_MAX_LENGTH);
}

/* Writes the answer's first move and returns 1. Returns 0 for equal states, or a negative constant. */
static inline int puzzle_hint(const puzzle_unit *from, const puzzle_unit *to, uint8_t *move) {
  const int length = puzzle_solve(from, to, move, 1);
  return length == PUZZLE_BUFFER_TOO_SMALL ? 1 : length;
}

/* Makes the moves on `state` and returns 0, or leaves it as it was and returns a negative constant. */
static inline int puzzle_apply(puzzle_unit *state, const uint8_t *moves, size_t count) {
  uint8_t look[OWN_POINTS];
  size_t step;
  if (!own_read_state(state, look)) return PUZZLE_BAD_STATE;
  for (step = 0; step < count; step++) {
    if (moves[step] >= PUZZLE_MOVE_COUNT || !own_play(look, moves[step])) return PUZZLE_BAD_MOVE;
  }
  own_write_state(look, state);
  return 0;
}

/* Writes the solved state. */
static inline void puzzle_set_solved(puzzle_unit *state) {
  uint8_t look[OWN_POINTS];
  own_copy_solved(look);
  own_write_state(look, state);
}

/* Writes a move's name, in UTF-8, into the PUZZLE_NAME_SIZE bytes of `text`, and returns `text`. It is
 * empty if there is no such move. Unlike puzzle_move_names, this keeps no name in an AVR's RAM. */
static inline char *puzzle_move_name(uint8_t move, char *text) {
  size_t next = 0;
  char *end = text;
  (void)puzzle_move_names; /* A program need not use it. */
  *text = '\0';
  if (move >= PUZZLE_MOVE_COUNT) return text;
  while (move > 0) {
    if (OWN_AT(own_names, next) == 0) move--;
    next++;
  }
  for (; (*end = (char)OWN_AT(own_names, next)) != '\0'; next++) end++;
  return text;
}
