#include<iostream>
#include<cstring>
#include<cstdlib>
using namespace std;
char ditu[10][10];
int biaoji[10][10];
int n,m,t,steps,endx,endy;
int way[4][2]={{-1,0},{1,0},{0,-1},{0,1}};
int dfs(int x,int y)
{
    if(x==endx&&y==endy)
        return steps<=t;
    if(steps>=t)
        return 0;
    for(int i=0;i<4;i++)
    {
        int x1=x+way[i][0];
        int y1=y+way[i][1];
        if(x1<1||x1>n||y1<1||y1>m||biaoji[x1][y1]||ditu[x1][y1]=='X')
            continue;
        biaoji[x1][y1]=1;
        steps++;
        if(dfs(x1,y1))
            return 1;
        biaoji[x1][y1]=0;
    }
    return 0;
}
int main()
{
    int startx,starty;
    while(cin>>n>>m>>t&&n+m+t)
    {
        int k=0;
        memset(biaoji,0,sizeof(biaoji));
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)
            {
                cin>>ditu[i][j];
                if(ditu[i][j]=='S') startx=i,starty=j;
                if(ditu[i][j]=='D') endx=i,endy=j;
                if(ditu[i][j]=='X') k++;
            }
        biaoji[startx][starty]=1;
        if(n*m-k>t&&(abs(startx-endx)+abs(starty-endy)+t)%2==0&&dfs(startx,starty))
            cout<<"YES"<<endl;
        else
            cout<<"NO"<<endl;
    }
    return 0;
}
