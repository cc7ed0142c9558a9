#include<stdio.h>
#include<stdlib.h>
#include<string.h>
int n,m,t,i,j;
int sx,sy,ex,ey;
int dx[4]={1,-1,0,0};
int dy[4]={0,0,1,-1};
int v[10][10];
char s[10][10];
int dfs(int x,int y,int k)
{
    int xx,yy;
    if(x==ex&&y==ey)
        return k==t;
    if(abs(x-ex)+abs(y-ey)>t-k)
        return 0;
    for(i=0;i<4;i++)
    {
        xx=x+dx[i];
        yy=y+dy[i];
        if(xx>=0&&xx<n&&yy>=0&&yy<m&&s[xx][yy]!='X'&&!v[xx][yy])
        {
            v[xx][yy]=1;
            if(dfs(xx,yy,k+1))
                return 1;
            v[xx][yy]=0;
        }
    }
    return 0;
}
int main()
{
    while(~scanf("%d%d%d",&n,&m,&t),n||m||t)
    {
        memset(v,0,sizeof(v));
        for(i=0;i<n;i++)
        {
            scanf("%s",s[i]);
            for(j=0;j<m;j++)
            {
                if(s[i][j]=='S')
                    sx=i,sy=j;
                if(s[i][j]=='D')
                    ex=i,ey=j;
            }
        }
        v[sx][sy]=1;
        if((abs(sx-ex)+abs(sy-ey))%2==t%2&&dfs(sx,sy,0))
            puts("YES");
        else
            puts("NO");
    }
    return 0;
}
