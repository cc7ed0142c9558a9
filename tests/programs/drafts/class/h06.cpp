/*
  HDU 1010  DFS+剪枝
*/
#include<cstdio>
#include<cstring>
#include<cstdlib>
int n,m,T,sx,sy,tx,ty,flag;
char mp[15][15];
int vis[15][15];
int nxt[4][2]={1,0,-1,0,0,1,0,-1};
int check(int x,int y)
{
    if(x<1||x>n||y<1||y>m) return 0;
    if(mp[x][y]=='X'||vis[x][y]) return 0;
    return 1;
}
void dfs(int x,int y,int cnt)
{
    if(flag) return ;
    if(mp[x][y]=='D')
    {
        if(cnt==T) flag=1;
        return ;
    }
    if(cnt+abs(tx-x)+abs(ty-y)>T) return ;
    for(int k=0;k<4;k++)
    {
        int a=x+nxt[k][0],b=y+nxt[k][1];
        if(check(a,b))
        {
            vis[a][b]=1;
            dfs(a,b,cnt+1);
            vis[a][b]=0;
        }
    }
}
int main()
{
    while(scanf("%d%d%d",&n,&m,&T)!=EOF)
    {
        if(!n&&!m&&!T) break;
        int num=0;
        for(int i=1;i<=n;i++)
        {
            for(int j=1;j<=m;j++)
            {
                scanf(" %c",&mp[i][j]);
                if(mp[i][j]=='S')
                {
                    sx=i;sy=j;
                    vis[i][j]=1;
                }
                if(mp[i][j]=='D') tx=i,ty=j;
                if(mp[i][j]=='X') num++;
            }
        }
        memset(vis,0,sizeof vis);
        flag=0;
        if((abs(sx-tx)+abs(sy-ty))%2==T%2&&n*m-num-1>=T)
            dfs(sx,sy,0);
        if(flag) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
