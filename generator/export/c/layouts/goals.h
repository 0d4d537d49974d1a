/* The goals are listed in order, each in as many bytes, the low one first. Most indexes show by their code
 * that they are none. */
static inline int own_is_at_goal(const own_cursor *cursor, uint8_t code) {
  uint32_t low = 0, high = code == OWN_GOAL_CODE ? OWN_LENGTH(own_goals) / OWN_GOAL_BYTES : 0;
  while (low < high) {
    const uint32_t middle = (low + high) / 2;
    own_index goal = 0;
    uint8_t at = OWN_GOAL_BYTES;
    while (at-- > 0) goal = goal * 256 + OWN_AT(own_goals, middle * OWN_GOAL_BYTES + at);
    if (goal == cursor->index) return 1;
    if (goal < cursor->index) low = middle + 1;
    else high = middle;
  }
  return 0;
}
