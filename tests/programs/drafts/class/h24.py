import sys


def neighbours(s, w, p):
    if p >= w:
        yield p - w
    if p + w < len(s):
        yield p + w
    if p % w:
        yield p - 1
    if (p + 1) % w:
        yield p + 1


def solve(s, w, t):
    src, dst = s.find("S"), s.find("D")
    if s.count(".") + 1 < t:
        return False
    adj = [[q for q in neighbours(s, w, p) if s[q] in ".D"] for p in range(len(s))]
    layer = {src}
    for _ in range(t):
        nxt = set()
        for p in layer:
            if p != dst:
                nxt.update(adj[p])
        layer = nxt
    return dst in layer


def main():
    data = sys.stdin.read().split()
    at = 0
    while at < len(data):
        h, w, t = map(int, data[at:at + 3])
        if h == 0:
            break
        s = "".join(data[at + 3:at + 3 + h])
        at += 3 + h
        print("YES" if solve(s, w, t) else "NO")


if __name__ == "__main__":
    main()
