/* Times the exported header that HEADER names, with the prefix `puzzle`. Prints the seconds an answer takes. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include HEADER

enum { STATES = 20000, SCRAMBLE = 100 };
static uint8_t states[STATES][PUZZLE_PIECES];

int main(void) {
  uint8_t moves[PUZZLE_MAX_LENGTH];
  for (int at = 0; at < STATES; at++) {
    puzzle_set_solved(states[at]);
    /* A slide that cannot be made leaves the state as it is. */
    for (int step = 0; step < SCRAMBLE; step++) {
      const uint8_t move = (uint8_t)(rand() % PUZZLE_MOVE_COUNT);
      puzzle_apply(states[at], &move, 1);
    }
  }
  const clock_t start = clock();
  for (int at = 0; at < STATES; at++) {
    if (puzzle_solve(states[at], NULL, moves, sizeof moves) < 0) return 2;
  }
  printf("%g\n", (double)(clock() - start) / CLOCKS_PER_SEC / STATES);
  return 0;
}
