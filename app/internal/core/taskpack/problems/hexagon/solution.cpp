// Hexagons: try each tile in the centre, and fill the ring by backtracking.
// The centre need not turn, since the whole board can turn instead.
#include <iostream>
#include <set>
#include <string>
#include <tuple>
using namespace std;

const int TILES = 7, SIDES = 6;

string tiles[TILES];
int tileOn[TILES];     // by peg
string faceOn[TILES];  // by peg: the digits as the tile lies

// The rest of the ring depends only on the tiles used and on the digits at its
// two open ends, so a dead end is never tried twice.
set<tuple<int, char, char>> deadEnds;

// The sides of a ring peg that face the centre, the peg before and the next peg.
int inward(int peg) { return (peg + 2) % SIDES; }
int backward(int peg) { return (peg + 3) % SIDES; }
int onward(int peg) { return (peg + 1) % SIDES; }

bool fillRing(int peg, int used) {
    char first = peg > 1 ? faceOn[1][backward(1)] : ' ';
    char last = peg > 1 ? faceOn[peg - 1][onward(peg - 1)] : ' ';
    if (peg == TILES) return first == last;
    if (deadEnds.count(make_tuple(used, first, last))) return false;

    for (int tile = 0; tile < TILES; tile++) {
        if (used & (1 << tile)) continue;
        for (int turn = 0; turn < SIDES; turn++) {
            string face = tiles[tile].substr(turn) + tiles[tile].substr(0, turn);
            if (face[inward(peg)] != faceOn[0][peg - 1]) continue;
            if (peg > 1 && face[backward(peg)] != last) continue;
            tileOn[peg] = tile;
            faceOn[peg] = face;
            if (fillRing(peg + 1, used | (1 << tile))) return true;
        }
    }
    deadEnds.insert(make_tuple(used, first, last));
    return false;
}

bool solve() {
    for (int centre = 0; centre < TILES; centre++) {
        deadEnds.clear();
        tileOn[0] = centre;
        faceOn[0] = tiles[centre];
        if (fillRing(1, 1 << centre)) return true;
    }
    return false;
}

bool readSet() {
    for (string &tile : tiles) cin >> tile;
    string asterisk;
    return bool(cin >> asterisk);
}

int main() {
    while (readSet()) {
        if (solve()) {
            cout << "\nPEG  HEX  POSITION\n---  ---  --------\n";
            for (int peg = 0; peg < TILES; peg++)
                cout << ' ' << peg << "    " << char('A' + tileOn[peg]) << "    " << faceOn[peg] << '\n';
        } else {
            cout << "No solutions possible\n";
        }
        cout << '\n' << string(36, '*') << '\n';
    }
}
