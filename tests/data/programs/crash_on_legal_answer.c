// Right verdict: wrong. Each length that it accepts makes it write past used[9].
#include <stdio.h>
int main(void) {
    int length = 0, used[10];
    while (length < 3 || length > 5) {
        printf("Length of the code (3, 4 or 5): ");
        if (scanf("%d", &length) != 1) return 0;
    }
    for (int digit = 0; digit <= 10; digit++) used[digit] = 0;
    return used[length];
}
