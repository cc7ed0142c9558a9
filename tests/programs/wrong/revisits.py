"""Tracks where a walk can be after each step, and so lets it enter a cell twice."""

while (header := input().split())[0] != "0":
    text = "X".join(input() for _ in range(int(header[0])))
    moves = (-1, 1, -int(header[1]) - 1, int(header[1]) + 1)
    free = {at for at, cell in enumerate(text) if cell in ".D"}
    door, places = text.index("D"), {text.index("S")}
    for _ in range(int(header[2])):
        places = {at + move for at in places - {door} for move in moves} & free
    print("YES" if door in places else "NO")
