#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int code[4], guess[4], used[10] = {0};
    srand(time(NULL));
    for (int i = 0; i < 4; i++) {
        do code[i] = rand() % 10; while (used[code[i]]);
        used[code[i]] = 1;
    }
    for (int round = 0; round < 12; round++) {
        printf("Four values");
        for (int i = 0; i < 4; i++) scanf("%d", &guess[i]);
        for (int i = 0; i < 4; i++)
            if (used[guess[i] % 10])
                printf("Value %d is there %s\n", i + 1, guess[i] == code[i] ? "and well placed" : "but badly placed");
    }
}
