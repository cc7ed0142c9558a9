#include <stdio.h>
#include <string.h>
#include <algorithm>
using namespace std;

int road[10][10];
int n,m,t;
int ax,ay,bx,by;
int ans;

void dfs(int x,int y,int s)
{
    if(x==bx&&y==by)
    {
        ans|=(s==t);
        return;
    }
    if(ans||s+abs(x-bx)+abs(y-by)>t)
        return;
    road[x][y]=0;
    if(road[x+1][y])
        dfs(x+1,y,s+1);
    if(road[x][y+1])
        dfs(x,y+1,s+1);
    if(road[x-1][y])
        dfs(x-1,y,s+1);
    if(road[x][y-1])
        dfs(x,y-1,s+1);
    road[x][y]=1;
}

int main()
{
    char buf[16];
    while(scanf("%d %d %d",&n,&m,&t),n||m||t)
    {
        ans=0;
        for(int i=1;i<=n;i++)
        {
            scanf("%s",buf+1);
            for(int j=1;j<=m;j++)
            {
                road[i][j]=(buf[j]!='X');
                if(buf[j]=='S')
                {
                    ax=i;
                    ay=j;
                }
                if(buf[j]=='D')
                {
                    bx=i;
                    by=j;
                }
            }
        }
        if(((ax+ay+bx+by+t)&1)==0)
            dfs(ax,ay,0);
        puts(ans?"YES":"NO");
    }
    return 0;
}
