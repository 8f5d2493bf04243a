// Mill: put the pieces on the board, then draw over each line that is a mill.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The horizontal lines, from the left. Swapping rows and columns gives the vertical ones.
struct Line { int row, first, last; };
const Line LINES[] = {{0, 0, 6}, {1, 1, 5}, {2, 2, 4}, {3, 0, 2}, {3, 4, 6}, {4, 2, 4}, {5, 1, 5}, {6, 0, 6}};

bool isMill(char a, char b, char c) { return a != '*' && a == b && b == c; }

int main() {
    vector<string> board = {"*..*..*", ".*.*.*.", "..***..", "***.***", "..***..", ".*.*.*.", "*..*..*"};
    int count;
    cin >> count;
    for (int i = 0; i < count; i++) {
        string point, colour;
        cin >> point >> colour;
        board[point[0] - 'a'][point[1] - '1'] = colour == "b" ? 'o' : 'x';
    }

    vector<string> picture = board;
    for (Line line : LINES) {
        int row = line.row, middle = (line.first + line.last) / 2;
        if (!isMill(board[row][line.first], board[row][middle], board[row][line.last])) continue;
        for (int col = line.first; col <= line.last; col++) picture[row][col] = '-';
    }
    for (Line line : LINES) {
        int col = line.row, middle = (line.first + line.last) / 2;
        if (!isMill(board[line.first][col], board[middle][col], board[line.last][col])) continue;
        for (int row = line.first; row <= line.last; row++) picture[row][col] = picture[row][col] == '-' ? '+' : '|';
    }
    for (const string &row : picture) cout << row << '\n';
}
