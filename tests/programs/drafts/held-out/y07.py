import sys

moves = [[1, 0], [0, 1], [-1, 0], [0, -1]]


def search(path):
    row, col = path[-1]
    if maze[row][col] == "D":
        return len(path) == limit
    if len(path) > limit:
        return False
    for move in moves:
        r = row + move[0]
        c = col + move[1]
        if r in range(height) and c in range(width):
            if maze[r][c] != "X" and (r, c) not in path:
                if search(path + [(r, c)]):
                    return True
        return False


lines = sys.stdin.read().strip().split("\n")
index = 0
while index < len(lines):
    height, width, limit = map(int, lines[index].split())
    if height == 0:
        break
    maze = lines[index + 1:index + 1 + height]
    index += height + 1
    begin = (0, 0)
    end = (0, 0)
    for i in range(height):
        if maze[i].find("S") > 0:
            begin = (i, maze[i].find("S"))
        if "D" in maze[i]:
            end = (i, maze[i].find("D"))
    distance = abs(begin[0] - end[0]) + abs(begin[1] - end[1])
    if distance % 2 != limit % 2:
        print("NO")
    elif search([begin]):
        print("YES")
    else:
        print("NO")
