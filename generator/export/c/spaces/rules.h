/* A puzzle that was written as rules. The table lists its states and their moves, so a look is an index. */
typedef uint32_t own_index;
typedef struct {
  own_index index;
} own_cursor;

static inline int own_locate(uint8_t *from, uint8_t *to, own_cursor *cursor) {
  (void)to;
  cursor->index = own_index_in(from);
  return 0;
}

static inline int own_forward(own_cursor *cursor, uint8_t move) {
  return own_follow(&cursor->index, move);
}
