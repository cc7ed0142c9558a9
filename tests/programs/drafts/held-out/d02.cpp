#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
char s[10][10];
int n,m,T,ax,ay,bx,by;
bool flag;
int to[4][2]={1,0,-1,0,0,1,0,-1};
void dfs(int x,int y,int d)
{
    if(s[x][y]=='D'&&d==T)
    {
        flag=true;
        return;
    }
    if(d>=T)
        return;
    s[x][y]='X';
    for(int i=0;i<4;i++)
    {
        int xx=x+to[i][0];
        int yy=y+to[i][1];
        if(xx>=0&&xx<n&&yy>=0&&yy<m&&s[xx][yy]!='X')
            dfs(xx,yy,d+1);
        if(flag)
            return;
    }
    s[x][y]='.';
}
int main()
{
    while(~scanf("%d%d%d",&n,&m,&T)&&(n+m+T))
    {
        int num=0;
        for(int i=0;i<n;i++)
        {
            scanf("%s",s[i]);
            for(int j=0;j<m;j++)
            {
                if(s[i][j]=='S')
                    ax=i,ay=j;
                else if(s[i][j]=='D')
                    bx=i,by=j;
                if(s[i][j]!='X')
                    num++;
            }
        }
        flag=false;
        if(num>T&&(abs(ax-bx)+abs(ay-by)+T)%2==0)
            dfs(ax,ay,0);
        printf(flag?"YES\n":"NO\n");
    }
    return 0;
}
