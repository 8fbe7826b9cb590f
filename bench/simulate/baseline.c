/* Classic Beetle as a first C program would play it. Usage: baseline GAMES SEED */
#include <stdio.h>
#include <stdlib.h>

#define PLAYERS 4

struct beetle { int body, head, eyes, antennae, legs, wings; };

static void draw(struct beetle *b, int face) {
  switch (face) {
    case 1: if (b->head && b->eyes < 2) b->eyes++; break;
    case 2: if (b->head && b->antennae < 2) b->antennae++; break;
    case 3: if (b->body && b->legs < 6) b->legs++; break;
    case 4: if (b->body && b->wings < 2) b->wings++; break;
    case 5: if (b->body) b->head = 1; break;
    case 6: b->body = 1; break;
  }
}

static int winner(void) {
  struct beetle beetles[PLAYERS] = {0};
  for (int seat = 0;; seat = (seat + 1) % PLAYERS) {
    struct beetle *b = &beetles[seat];
    draw(b, rand() % 6 + 1);
    if (b->legs == 6 && b->eyes == 2 && b->antennae == 2 && b->wings == 2) return seat;
  }
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  long games = atol(argv[1]), wins[PLAYERS] = {0};
  srand(strtoul(argv[2], NULL, 10));
  while (games-- > 0) wins[winner()]++;
  printf("{\"wins\":[%ld,%ld,%ld,%ld]}\n", wins[0], wins[1], wins[2], wins[3]);
  return 0;
}
