#include <array>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>
using namespace std;
enum Colour { Red, Green = -3 };
enum class Mood : char { Asleep, Awake };
struct Point { int x, y; };
struct Node { int n; Node* next; };
class Base { public: virtual ~Base() {} long id = 7; };
class Room : public Base {
    vector<vector<char>> cells{2, vector<char>(2, '.')};
    static int made;
public:
    string ask(const Point& at, int digits[]) {
        string line;
        getline(cin, line);
        return line;
    }
};
int Room::made = 5;
const double pi = 3.5;
int main() {
    Colour colour = Green;
    Mood mood = Mood::Awake;
    string name = "hangar", longer(20, 'x');
    const char* literal = "hi";
    vector<Point> trail{{1, 2}};
    vector<bool> flags{true, false, true};
    array<short, 2> pair2{-1, 2};
    int n = 3, digits[3] = {4, 5, 6};
    int vla[n];
    for (int i = 0; i < n; i++) vla[i] = i;
    int* heap = new int[2]{8, 9};
    int* freed = new int(1);
    delete freed;
    int* wild = (int*)64;
    Node ring{1, &ring};
    map<int, int> table;
    auto owned = make_unique<Point>(Point{3, 4});
    static unsigned long long big = -1;
    float f = 0.1f;
    Room room;
    string answer = room.ask(trail[0], digits);
    cout << answer << endl;
    return trail[5].x;
}
