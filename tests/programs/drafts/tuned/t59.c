#include<stdio.h>
#include<stdlib.h>
#include<string.h>
char map[8][8];
int visited[8][8];
int n,m,t,x2,y2,f;
int xx[4]={0,0,-1,1};
int yy[4]={-1,1,0,0};
void dfs(int x,int y,int time)
{
    int i,a,b;
    if(x==x2&&y==y2)
    {
        if(time==t)
            f=1;
        return;
    }
    if(time>=t)
        return;
    for(i=0;i<4;i++)
    {
        a=x+xx[i];
        b=y+yy[i];
        if(a>=0&&a<n&&b>=0&&b<m&&map[a][b]!='X'&&visited[a][b]==0)
        {
            visited[a][b]=1;
            dfs(a,b,time+1);
            if(f==1)
                return;
            visited[a][b]=0;
        }
    }
}
int main()
{
    int i,j,sx,sy,count;
    while(scanf("%d%d%d",&n,&m,&t)!=EOF&&(n||m||t))
    {
        f=0;
        for(i=0;i<n;i++)
        {
            getchar();//吃掉回车
            for(j=0;j<m;j++)
            {
                map[i][j]=getchar();
                if(map[i][j]=='S'){sx=i;sy=j;}
                if(map[i][j]=='D'){x2=i;y2=j;}
                if(map[i][j]!='X')count++;
            }
        }
        visited[sx][sy]=1;
        if(count>t&&(abs(sx-x2)+abs(sy-y2)+t)%2==0)
            dfs(sx,sy,0);
        printf("%s\n",f?"YES":"NO");
    }
    return 0;
}
