#include <stdio.h>
#include <stdlib.h>
#include <time.h>
struct Clue { int exact = 0, near = 0; };
int main() {
    time_t now = time(0);
    tm today;
    localtime_s(&today, &now);
    srand(now);
    int code[4], g[4];
    for (int& digit : code) digit = rand() % 6 + 1;
    for (int round = 1; printf("Guess four digits (1 - 6): ") && scanf_s("%d%d%d%d", g, g + 1, g + 2, g + 3) == 4; round++) {
        Clue clue;
        int spare[7] = {0};
        for (int i = 0; i < 4; i++) g[i] == code[i] ? clue.exact++ : spare[code[i]]++;
        for (int i = 0; i < 4; i++) clue.near += g[i] != code[i] && g[i] >= 1 && g[i] <= 6 && spare[g[i]]-- > 0;
        char line[40];
        sprintf_s(line, "%d exact, %d near", clue.exact, clue.near);
        if (clue.exact == 4) sprintf_s(line, sizeof line, "You win in %d steps!", round);
        puts(line);
        if (clue.exact == 4) break;
    }
}
