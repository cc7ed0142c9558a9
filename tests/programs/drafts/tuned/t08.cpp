#include<cstdio>
#include<cstring>
using namespace std;
char mp[15][15];
bool vis[15][15];
int n,m,t,flag;
int to[4][2]={0,1,1,0,0,-1,-1,0};
void dfs(int x,int y,int s)
{
    if(flag) return ;
    if(mp[x][y]=='D')
    {
        if(s==t) flag=1;
        return ;
    }
    if(s>=t) return ;
    for(int i=0; i<4; i++)
    {
        int tx=x+to[i][0];
        int ty=y+to[i][1];
        if(tx<0||ty<0||tx>=n||ty>=m||vis[tx][ty]||mp[tx][ty]=='X') continue;
        vis[tx][ty]=1;
        dfs(tx,ty,s+1);
        vis[tx][ty]=0;
    }
}
int main()
{
    while(~scanf("%d%d%d",&n,&m,&t),n+m+t)
    {
        int sx,sy;
        for(int i=0; i<n; i++)
        {
            scanf("%s",mp[i]);
            for(int j=0; j<m; j++)
            {
                if(mp[i][j]=='S') sx=i,sy=j;
            }
        }
        memset(vis,0,sizeof(vis));
        flag=0;
        vis[sx][sy]=1;
        dfs(sx,sy,0);
        if(flag) printf("YES\n");
        else printf("NO\n");
    }
}
