/* HDU 1430 on the exported header. */
#include <stdio.h>

#include "board.h"

int main(void) {
  char from[9], to[9], line[BOARD_MAX_LENGTH + 1];
  while (scanf("%8s %8s", from, to) == 2) {
    uint8_t start[8], target[8], moves[BOARD_MAX_LENGTH];
    for (int i = 0; i < 8; i++) start[i] = (uint8_t)(from[i] - '0'), target[i] = (uint8_t)(to[i] - '0');
    const int length = board_solve(start, target, moves, sizeof moves);
    if (length < 0) return 2;
    for (int i = 0; i < length; i++) line[i] = board_move_names[moves[i]][0];
    line[length] = '\0';
    puts(line);
  }
  return 0;
}
