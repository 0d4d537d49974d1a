#include "space.h"

/* The walk follows the codes of a whole table in any space. A space defines
 *
 *   own_cursor                     a question: its `index`, its `goal`, and whatever makes moves quick
 *   own_locate(from, to, cursor)   sets it for two looks, which it may change; returns 0 or a fault
 *   own_forward(cursor, move)      makes a move; returns 0 if it cannot be made
 *
 * The exporter has proved every code, so nothing here doubts one. */
#define OWN_CODES_PER_BYTE (8 / OWN_CODE_BITS)

static inline uint8_t own_code(own_index index) {
  const uint8_t codes = own_byte(index / OWN_CODES_PER_BYTE);
  return (uint8_t)((codes >> (index % OWN_CODES_PER_BYTE * OWN_CODE_BITS)) & ((1 << OWN_CODE_BITS) - 1));
}

#include "goal.h"

/* The layout's own part: makes the first move of the answer, and returns it. */
static inline uint8_t own_step(own_cursor *cursor);

static inline int own_answer(uint8_t *from, uint8_t *to, uint8_t *moves, size_t capacity) {
  own_cursor cursor;
  const int fault = own_locate(from, to, &cursor);
  int length;
  if (fault) return fault;
  if (!own_code(cursor.index) && !own_is_at_goal(&cursor)) return PUZZLE_UNREACHABLE;
  for (length = 0; !own_is_at_goal(&cursor); length++) {
    uint8_t move;
    if (OWN_IS_LIMITED && length == OWN_MAX_DEPTH) return PUZZLE_TOO_FAR;
    /* With a limit, only the end of the walk tells whether there is an answer. */
    if (!OWN_IS_LIMITED && (size_t)length == capacity) return PUZZLE_BUFFER_TOO_SMALL;
    move = own_step(&cursor);
    if (moves && (size_t)length < capacity) moves[length] = move;
  }
  return (size_t)length > capacity ? PUZZLE_BUFFER_TOO_SMALL : length;
}
