/* The Tower of Hanoi on three pegs, for C99 and C++, with no table, heap or recursion. Part of shortlex,
 * under the MIT licence. A state is a byte for each disk, smallest first: its peg, as 0, 1 or 2.
 *
 * A shortest path leaves alone the large disks that are in place. The largest that is not, the pivot, can
 * only move while all smaller ones stand in one tower on the third peg. So the path gathers that tower,
 * moves the pivot, and scatters the tower into the target. Sometimes it is shorter to move the pivot twice,
 * by way of the third peg, with the whole tower crossing between. */
#ifndef SHORTLEX_HANOI_H
#define SHORTLEX_HANOI_H

#include <stddef.h>
#include <stdint.h>

/* With this many, a distance still fits 64 bits. */
#define HANOI_MAX_DISKS 64
#define HANOI_BAD_STATE (-1)

typedef struct {
  uint8_t disk; /* 1 is the smallest. */
  uint8_t from, to;
} hanoi_move;

typedef struct {
  uint64_t length;
  uint8_t pivot;
  uint8_t first_stop; /* The peg that the pivot moves to first. */
} shortlex_hanoi_route;

/* Where the smaller disks must stand for a disk to get from one peg to another, or to stay. */
static inline uint8_t shortlex_hanoi_aside(uint8_t from, uint8_t to) {
  return from == to ? to : (uint8_t)(3 - from - to);
}

/* The moves between the smallest `disks` of a state and one tower of them on `peg`. */
static inline uint64_t shortlex_hanoi_to_tower(const uint8_t *state, uint8_t disks, uint8_t peg) {
  uint64_t distance = 0;
  while (disks-- > 0) {
    /* A disk that must move costs 2^disk: one bit. */
    distance = distance << 1 | (state[disks] != peg);
    peg = shortlex_hanoi_aside(state[disks], peg);
  }
  return distance;
}

/* Returns 1 with a route, 0 if the states are equal, or HANOI_BAD_STATE. */
static inline int shortlex_hanoi_plan(const uint8_t *from, const uint8_t *to, size_t disks,
                                      shortlex_hanoi_route *route) {
  uint8_t disk, pivot = HANOI_MAX_DISKS, home, goal, third;
  uint64_t once, twice, crossing;
  if (!from || !to || disks < 1 || disks > HANOI_MAX_DISKS) return HANOI_BAD_STATE;
  for (disk = 0; disk < disks; disk++) {
    if (from[disk] > 2 || to[disk] > 2) return HANOI_BAD_STATE;
    if (from[disk] != to[disk]) pivot = disk;
  }
  if (pivot == HANOI_MAX_DISKS) return 0;

  home = from[pivot];
  goal = to[pivot];
  third = shortlex_hanoi_aside(home, goal);
  once = shortlex_hanoi_to_tower(from, pivot, third) + 1 + shortlex_hanoi_to_tower(to, pivot, third);
  twice = shortlex_hanoi_to_tower(from, pivot, goal) + 1 + shortlex_hanoi_to_tower(to, pivot, home);
  crossing = (uint64_t)1 << pivot;
  route->pivot = pivot;
  /* Not `twice + crossing < once`, since that sum may pass 64 bits. */
  route->first_stop = twice < once && crossing < once - twice ? third : goal;
  route->length = route->first_stop == goal ? once : twice + crossing;
  return 1;
}

/* Writes the fewest moves from one state to another and returns 0, or returns HANOI_BAD_STATE. */
static inline int hanoi_distance(const uint8_t *from, const uint8_t *to, size_t disks, uint64_t *distance) {
  shortlex_hanoi_route route;
  const int planned = shortlex_hanoi_plan(from, to, disks, &route);
  if (planned < 0) return planned;
  *distance = planned ? route.length : 0;
  return 0;
}

/* Writes the first move of a shortest path and returns 1. Returns 0 if the states are equal, or
 * HANOI_BAD_STATE. Of two shortest paths, it takes the one that moves the pivot once. */
static inline int hanoi_hint(const uint8_t *from, const uint8_t *to, size_t disks, hanoi_move *move) {
  shortlex_hanoi_route route;
  const int planned = shortlex_hanoi_plan(from, to, disks, &route);
  uint8_t disk, goal;
  if (planned <= 0) return planned;
  /* Each disk's goal is to clear the way for the next larger one. The smallest that is off its goal moves. */
  goal = route.first_stop;
  for (disk = (uint8_t)(route.pivot + 1); disk > 0; disk--) {
    const uint8_t peg = from[disk - 1];
    if (peg != goal) {
      move->disk = disk;
      move->from = peg;
      move->to = goal;
    }
    goal = shortlex_hanoi_aside(peg, goal);
  }
  return 1;
}

#endif
