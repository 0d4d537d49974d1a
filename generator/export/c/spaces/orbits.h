/* Whether every orbit holds its own pieces. */
static inline int own_fills_orbits(const uint8_t *look) {
  uint8_t left[OWN_COLOURS] = {0}, orbit, start = 0, at;
  for (orbit = 0; orbit < OWN_ORBITS; orbit++) {
    const uint8_t end = (uint8_t)(start + OWN_AT(own_orbit_sizes, orbit));
    for (at = start; at < end; at++) {
      const uint8_t point = OWN_AT(own_orbit_points, at);
      left[own_sort_of(OWN_AT(own_solved, point))]++;
    }
    for (at = start; at < end; at++) {
      if (left[own_sort_of(look[OWN_AT(own_orbit_points, at)])]-- == 0) return 0;
    }
    start = end;
  }
  return 1;
}
