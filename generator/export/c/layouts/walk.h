#include "space.h"

/* The walk follows the codes of a whole table in any space. A space defines
 *
 *   own_cursor                     a question: its `index`, its `goal`, and whatever makes moves quick
 *   own_locate(from, to, cursor)   sets it for two looks, which it may change; returns 0 or a fault
 *   own_forward(cursor, move)      makes a move; returns 0 if it cannot be made
 *
 * A checksum cannot vouch for what a file says, so a code that leads nowhere is a fault. */
#include "code.h"
#include "goal.h"

/* The layout's own part: makes the first move of the answer. Returns the code that it leads to, or a fault. */
static inline int own_step(own_cursor *cursor, uint8_t code, uint8_t *move);

static inline int own_answer(uint8_t *from, uint8_t *to, uint8_t *moves, size_t capacity) {
  own_cursor cursor;
  const int fault = own_locate(from, to, &cursor);
  int length, code;
  if (fault) return fault;
  code = own_code(cursor.index);
  for (length = 0; code >= 0 && !own_is_at_goal(&cursor, (uint8_t)code); length++) {
    uint8_t move = 0;
    if (code == 0) return length ? PUZZLE_BAD_TABLE : PUZZLE_UNREACHABLE;
    if (length == OWN_MAX_DEPTH) return OWN_IS_LIMITED ? PUZZLE_TOO_FAR : PUZZLE_BAD_TABLE;
    /* With a limit, only the end of the walk tells whether there is an answer. */
    if (!OWN_IS_LIMITED && (size_t)length == capacity) return PUZZLE_BUFFER_TOO_SMALL;
    code = own_step(&cursor, (uint8_t)code, &move);
    if (moves && (size_t)length < capacity) moves[length] = move;
  }
  if (code < 0) return code;
  return (size_t)length > capacity ? PUZZLE_BUFFER_TOO_SMALL : length;
}
