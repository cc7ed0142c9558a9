#include<cstdio>
#include<cstring>
#include<cstdlib>
using namespace std;
char mg[8][8];
bool zou[8][8];
int n,m,t,qx,qy,zx,zy,ans;
int fx[4][2]={0,1,0,-1,1,0,-1,0};
void dfs(int x,int y,int bu)
{
    if(x==zx&&y==zy)
    {
        if(bu==t)ans=1;
        return;
    }
    int c=t-bu-abs(zx-x)-abs(zy-y);
    if(c<0||c%2!=0)return;
    for(int i=0;i<4;i++)
    {
        int xx=x+fx[i][0],yy=y+fx[i][1];
        if(xx>=0&&xx<n&&yy>=0&&yy<m&&mg[xx][yy]!='X'&&!zou[xx][yy])
        {
            zou[xx][yy]=1;
            dfs(xx,yy,bu+1);
            if(ans)return;
            zou[xx][yy]=0;//回溯
        }
    }
}
int main()
{
    while(scanf("%d%d%d",&n,&m,&t)&&n&&m&&t)
    {
        int qiang=0;
        for(int i=0;i<n;i++)
        {
            scanf("%s",mg[i]);
            for(int j=0;j<m;j++)
            {
                if(mg[i][j]=='S'){qx=i;qy=j;}//起点
                if(mg[i][j]=='D'){zx=i;zy=j;}//终点
                if(mg[i][j]=='X')qiang++;
            }
        }
        memset(zou,0,sizeof(zou));
        ans=0;
        if(n*m-qiang>t)dfs(qx,qy,0);
        if(ans)printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
