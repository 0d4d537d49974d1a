static inline int own_is_at_goal(const own_cursor *cursor) {
  return cursor->index == cursor->goal;
}
