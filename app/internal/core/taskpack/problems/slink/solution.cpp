// Slink: decide for each cell whether it is inside the loop. A number counts the
// neighbours that are on the other side, so the cell above and its neighbours
// settle a cell, and only the top row is a real choice. Going by diagonals finds
// out a wrong choice within a few cells.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell { int row, col; };
const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Cells count from 1, and a border of outside cells lies round them.
int rows, cols;
vector<vector<int>> number;
vector<vector<bool>> inside, seen;
vector<Cell> order;

bool numberHolds(int row, int col) {
    int edges = 0;
    for (Cell step : STEPS) edges += inside[row + step.row][col + step.col] != inside[row][col];
    return edges == number[row][col];
}

void flood(int row, int col, bool side) {
    if (row < 0 || row > rows + 1 || col < 0 || col > cols + 1) return;
    if (seen[row][col] || inside[row][col] != side) return;
    seen[row][col] = true;
    for (Cell step : STEPS) flood(row + step.row, col + step.col, side);
}

// There is one loop exactly when the inside and the outside are one piece each.
bool isOneLoop() {
    seen.assign(rows + 2, vector<bool>(cols + 2));
    int pieces = 0;
    for (int row = 0; row <= rows + 1; row++)
        for (int col = 0; col <= cols + 1; col++)
            if (!seen[row][col]) {
                pieces++;
                flood(row, col, inside[row][col]);
            }
    return pieces == 2;
}

bool decideFrom(size_t next) {
    if (next == order.size()) return isOneLoop();
    Cell cell = order[next];
    for (bool side : {false, true}) {
        if (side && cell.row > rows) break;  // the border stays outside
        inside[cell.row][cell.col] = side;
        if (cell.row > 1 && !numberHolds(cell.row - 1, cell.col)) continue;
        if (decideFrom(next + 1)) return true;
    }
    return false;
}

void solve() {
    inside.assign(rows + 2, vector<bool>(cols + 2));
    order.clear();
    for (int row = 1; row <= rows + 1; row++)
        for (int col = 1; col <= cols; col++) order.push_back({row, col});
    stable_sort(order.begin(), order.end(), [](Cell a, Cell b) { return a.row + a.col < b.row + b.col; });
    decideFrom(0);
}

// The character for the point at a cell's top left corner.
char pointAt(int row, int col) {
    bool up = inside[row - 1][col - 1] != inside[row - 1][col];
    bool down = inside[row][col - 1] != inside[row][col];
    bool left = inside[row - 1][col - 1] != inside[row][col - 1];
    bool right = inside[row - 1][col] != inside[row][col];
    if (up && down) return '|';
    if (left && right) return '-';
    return up || down ? '+' : ' ';
}

void draw() {
    int width = 4 * cols + 5, height = 2 * rows + 5;
    vector<string> picture(height, '#' + string(width - 2, ' ') + '#');
    picture.front() = picture.back() = string(width, '#');
    for (int row = 1; row <= rows + 1; row++)
        for (int col = 1; col <= cols + 1; col++) {
            int y = 2 * row, x = 4 * col - 2;
            picture[y][x] = pointAt(row, col);
            if (inside[row][col] != inside[row - 1][col]) picture[y].replace(x + 1, 3, "---");
            if (inside[row][col] != inside[row][col - 1]) picture[y + 1][x] = '|';
            if (row <= rows && col <= cols) picture[y + 1][x + 2] = char('0' + number[row][col]);
        }
    for (const string &line : picture) cout << line << '\n';
}

int main() {
    for (int count = 1; cin >> rows >> cols && rows > 0; count++) {
        number.assign(rows + 1, vector<int>(cols + 1));
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols; col++) cin >> number[row][col];
        solve();
        cout << count << '\n';
        draw();
    }
}
