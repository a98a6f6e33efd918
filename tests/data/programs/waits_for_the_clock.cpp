// Right verdict: ok. It seeds from the clock again and again, until the first two digits differ.
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <random>
using namespace std;
int main() {
    int code[4], g[4], round = 0, exact = 0;
    do {
        mt19937 generator(time(0));
        for (int i = 0; i < 4; i++) code[i] = generator() % 6 + 1;
    } while (code[0] == code[1]);
    cout << "MasterMind\nEnter four digits (1 - 6) separated by a space\n";
    while (exact < 4) {
        round++;
        cout << "Round " << round << "\nEnter Guess: ";
        for (int i = 0; i < 4; i++) cin >> g[i];
        int a[10] = {0}, b[10] = {0}, near_ = 0;
        exact = 0;
        for (int i = 0; i < 4; i++)
            if (g[i] == code[i]) exact++;
            else { a[code[i]]++; if (g[i] >= 1 && g[i] <= 6) b[g[i]]++; }
        for (int d = 1; d <= 6; d++) near_ += a[d] < b[d] ? a[d] : b[d];
        for (int i = 0; i < exact; i++) cout << "O ";
        for (int i = 0; i < near_; i++) cout << "# ";
        cout << endl;
    }
    cout << "Congratulations! You win in " << round << " steps!" << endl;
}
