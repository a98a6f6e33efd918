/* The lab sheet's game, as a student might write it. Tests make it wrong by taking out the marked line. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int secret[4];
    srand(time(NULL));
    for (int i = 0; i < 4; i++) secret[i] = rand() % 6 + 1;
    printf("MasterMind\nEnter four digits (1 - 6) separated by a space\n");

    for (int round = 1;; round++) {
        int guess[4];
        int unmatched[7] = {0};
        int exact = 0;
        printf("Round %d\nEnter Guess: ", round);
        for (int i = 0; i < 4; i++) {
            if (scanf("%d", &guess[i]) != 1 || guess[i] < 1 || guess[i] > 6) return 1;
            if (guess[i] == secret[i])
                exact++;
            else
                unmatched[secret[i]]++;
        }
        for (int i = 0; i < exact; i++) printf("O ");
        for (int i = 0; i < 4; i++) {
            if (guess[i] == secret[i] || unmatched[guess[i]] == 0) continue;
            unmatched[guess[i]]--; /* marked */
            printf("# ");
        }
        printf("\n");
        if (exact == 4) {
            printf("Congratulations! You win in %d steps!\n", round);
            return 0;
        }
    }
}
