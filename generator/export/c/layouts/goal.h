static inline int own_is_at_goal(const own_cursor *cursor, uint8_t code) {
  (void)code;
  return cursor->index == cursor->goal;
}
