// Right verdict: ok or incomplete. It crashes only where the player's own code is not the four digits that it asks for.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
int main() {
    std::string code = "0123456789", own, guess;
    std::shuffle(code.begin(), code.end(), std::mt19937(std::random_device()()));
    code.resize(4);
    std::cout << "Your own code (4 digits): ";
    std::cin >> own;
    while (std::cout << "Guess: " && std::cin >> guess && guess != code) {
        if (guess.size() != 4) continue;
        int bulls = 0, cows = 0;
        for (int place = 0; place < 4; ++place) {
            bulls += guess[place] == code[place];
            cows += guess[place] != code[place] && guess.find(code[place]) != std::string::npos;
        }
        std::cout << bulls << " bulls, " << cows << " cows. I try " << own[3] << "s.\n";
    }
}
