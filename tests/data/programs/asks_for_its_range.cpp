// Right verdict: ok. The first numbers that it accepts, 4 for each question, make a game with one code.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    srand(time(0));
    int n, low, high;
    cout << "Size? "; cin >> n;
    cout << "From? "; cin >> low;
    cout << "Up to? "; cin >> high;
    if (!cin || n < 2 || n > 6 || low < 0 || high < low || high > 9) return 0;
    vector<int> secret(n), guess(n);
    for (int& d : secret) d = low + rand() % (high - low + 1);
    while (true) {
        cout << "Your code: ";
        for (int& d : guess) if (!(cin >> d) || d < 0 || d > 9) return 0;
        int bulls = 0, cows = 0, left[10] = {};
        for (int i = 0; i < n; i++) if (guess[i] == secret[i]) bulls++; else left[secret[i]]++;
        for (int i = 0; i < n; i++) if (guess[i] != secret[i] && left[guess[i]]-- > 0) cows++;
        if (bulls == n) { cout << "Solved!\n"; return 0; }
        cout << bulls << " bulls, " << cows << " cows\n";
    }
}
