#include <cstdio>
#include <cmath>
#include <algorithm>
using namespace std;

const int MAXN = 9;
char G[MAXN][MAXN];
int N, M, T;
int doorR, doorC;
bool alive;

void run(int r, int c, int sec) {
	if (alive) return;
	if (r < 1 || r > N || c < 1 || c > M || G[r][c] == 'X') return;
	if (r == doorR && c == doorC) {
		if (sec <= T) alive = true;
		return;
	}
	if (abs(r - doorR) + abs(c - doorC) > T - sec) return;
	G[r][c] = 'X';
	run(r + 1, c, sec + 1);
	run(r - 1, c, sec + 1);
	run(r, c + 1, sec + 1);
	run(r, c - 1, sec + 1);
	G[r][c] = '.';
}

int main() {
	while (scanf("%d %d %d", &N, &M, &T) == 3 && N) {
		int dogR = 0, dogC = 0, room = 0;
		for (int i = 1; i <= N; ++i) {
			scanf("%s", G[i] + 1);
			for (int j = 1; j <= M; ++j) {
				if (G[i][j] == 'S') dogR = i, dogC = j;
				else if (G[i][j] == 'D') doorR = i, doorC = j, ++room;
				else if (G[i][j] == '.') ++room;
			}
		}
		if (room >= T && (dogR + dogC + doorR + doorC + T) % 2 == 0)
			run(dogR, dogC, 0);
		puts(alive ? "YES" : "NO");
	}
	return 0;
}
