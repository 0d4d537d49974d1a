/* Numbered pieces: each point of a question shows the place that its piece has in the target. */
static inline int own_pose(uint8_t *look, uint8_t *to) {
  uint8_t place_of[OWN_POINTS], point;
  for (point = 0; point < OWN_POINTS; point++) place_of[to[point]] = point;
  for (point = 0; point < OWN_POINTS; point++) look[point] = place_of[look[point]];
  return 0;
}
