from sys import stdin


def paths(field, trail, door, t):
    r, c = trail[-1]
    if (r, c) == door:
        if len(trail) == t:
            yield trail
        return
    if len(trail) > t:
        return
    for cell in [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]:
        if field[cell[0]][cell[1]] != "X" and cell not in trail:
            yield from paths(field, trail + [cell], door, t)


lines = [ln.strip() for ln in stdin if ln.strip()]
while lines[0] != "0 0 0":
    n, m, t = (int(v) for v in lines.pop(0).split())
    field = ["X" * (m + 2)]
    for _ in range(n):
        field.append("X" + lines.pop(0) + "X")
    field.append("X" * (m + 2))
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if field[r][c] == "S":
                dog = (r, c)
            if field[r][c] == "D":
                door = (c, r)
    same_colour = (sum(dog) + sum(door) + t) % 2 == 0
    if same_colour and any(paths(field, [dog], door, t)):
        print("YES")
    else:
        print("NO")
