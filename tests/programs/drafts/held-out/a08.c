#include <stdio.h>

char room[8][8];
int h, w, opentime;
int success;

void run(int i, int j, int now)
{
    if (success || i < 0 || j < 0 || i >= h || j >= w)
        return;
    if (room[i][j] == 'X' || now > opentime)
        return;
    if (room[i][j] == 'D')
    {
        if (now == opentime)
            success = 1;
        return;
    }
    room[i][j] = 'X';
    run(i - 1, j, now + 1);
    run(i + 1, j, now + 1);
    run(i, j - 1, now + 1);
    run(i, j + 1, now + 1);
    room[i][j] = '.';
}

int main()
{
    int i, j, si, sj;
    scanf("%d%d%d", &h, &w, &opentime);
    while (h != 0)
    {
        for (i = 0; i < h; i++)
        {
            scanf("%s", room[i]);
            for (j = 0; j < w; j++)
            {
                if (room[i][j] == 'S')
                {
                    si = i;
                    sj = j;
                }
            }
        }
        success = 0;
        if (opentime < h * w)
            run(si, sj, 0);
        if (success)
            printf("YES\n");
        else
            printf("NO\n");
        scanf("%d%d%d", &h, &w, &opentime);
    }
    return 0;
}
