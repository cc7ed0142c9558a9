#include<iostream>
#include<cstdio>
#include<cstring>
#include<cstdlib>
using namespace std;
int n,m,t,bx,by,ex,ey;
char str[10][10];
int mark[10][10];
int xx[]={-1,1,0,0};
int yy[]={0,0,-1,1};
int dfs(int x,int y,int num)
{
    if(str[x][y]=='D')
        return num==t;
    if(num>=t)
        return 0;
    for(int i=0;i<4;i++)
    {
        int a=x+xx[i];
        int b=y+yy[i];
        if(a>=0&&b>=0&&a<n&&b<m&&str[a][b]!='X'&&!mark[a][b])
        {
            mark[a][b]=1;
            return dfs(a,b,num+1);
            mark[a][b]=0;
        }
    }
    return 0;
}
int main()
{
    while(cin>>n>>m>>t,n||m||t)
    {
        for(int i=0;i<n;i++)
        {
            cin>>str[i];
            for(int j=0;j<m;j++)
            {
                if(str[i][j]=='S')
                {
                    bx=i;
                    by=j;
                }
                if(str[i][j]=='D')
                {
                    ex=i;
                    ey=j;
                }
            }
        }
        int len=abs(bx-ex)+abs(by-ey);
        if(len>t||(t-len)%2)
        {
            printf("NO\n");
        }
        mark[bx][by]=1;
        if(dfs(bx,by,0))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
