import sys


class Maze:
    def __init__(self, lines):
        self.floor = set()
        for y, line in enumerate(lines):
            for x, mark in enumerate(line):
                if mark != "X":
                    self.floor.add((x, y))
                if mark == "S":
                    self.start = (x, y)
                if mark == "D":
                    self.door = (x, y)

    def neighbours(self, pos):
        x, y = pos
        around = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        return [p for p in around if p in self.floor]

    def escape(self, pos, seconds, path=[]):
        if pos == self.door:
            return seconds == 0
        spare = seconds - abs(pos[0] - self.door[0]) - abs(pos[1] - self.door[1])
        if spare < 0 or spare % 2 == 1:
            return False
        path.append(pos)
        for nxt in self.neighbours(pos):
            if nxt not in path and self.escape(nxt, seconds - 1, path):
                return True
        path.pop()
        return False


def main():
    read = sys.stdin.readline
    while True:
        height, width, seconds = map(int, read().split())
        if not height:
            return
        maze = Maze([read().rstrip() for _ in range(height)])
        if maze.escape(maze.start, seconds):
            print("YES")
        else:
            print("NO")


main()
