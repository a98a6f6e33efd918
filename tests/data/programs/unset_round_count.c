// Right verdict: wrong. The count of rounds starts unset, so in some runs no guess is ever read.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    srand(time(0));
    int secret[4], guess[4], rounds;
    for (int i = 0; i < 4; i++) secret[i] = rand() % 6 + 1;
    for (; rounds >= 0 && rounds < 20; rounds++) {
        int exact = 0, near = 0, left[7] = {0};
        printf("Guess: ");
        for (int i = 0; i < 4; i++) if (scanf("%d", &guess[i]) != 1 || guess[i] < 1 || guess[i] > 6) return 0;
        for (int i = 0; i < 4; i++) if (guess[i] == secret[i]) exact++; else left[secret[i]]++;
        for (int i = 0; i < 4; i++) if (guess[i] != secret[i] && left[guess[i]]-- > 0) near++;
        if (exact == 4) { puts("Cracked!"); return 0; }
        printf("%d exact, %d near\n", exact, near);
    }
    return 0;
}
