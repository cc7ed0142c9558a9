#include<stdio.h>
int n,m,t,flag;
char map[8][8];
int d1[4]={-1,1,0,0};
int d2[4]={0,0,-1,1};
int dfs(int x,int y,int time1)
{
    int i,x1,y1;
    if(map[x][y]=='D')
    {
        if(time1==t)
            flag=1;
        return 1;
    }
    if(time1>=t)
        return 0;
    map[x][y]='X';
    for(i=0;i<4;i++)
    {
        x1=x+d1[i];
        y1=y+d2[i];
        if(x1<0||x1>=n||y1<0||y1>=m)
            continue;
        if(map[x1][y1]=='.')
        {
            if(dfs(x1,y1,time1+1))
                return 1;
        }
    }
    map[x][y]='.';
    return 0;
}
int main()
{
    int i,j,a,b,c,d;
    while(scanf("%d%d%d",&n,&m,&t),n||m||t)
    {
        getchar();
        for(i=0;i<n;i++)
        {
            for(j=0;j<m;j++)
            {
                scanf("%c",&map[i][j]);
                if(map[i][j]=='S'){a=i;b=j;}
                if(map[i][j]=='D'){c=i;d=j;}
            }
            getchar();
        }
        if((a+b+c+d+t)%2==0)
            dfs(a,b,0);
        if(flag)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
