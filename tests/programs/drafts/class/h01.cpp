#include<iostream>
#include<cstring>
#include<cstdlib>
using namespace std;
char maze[10][10];
bool used[10][10];
int n,m,t,bx,by,ex,ey;
int go[4][2]={{-1,0},{0,1},{1,0},{0,-1}};
bool dfs(int x,int y,int step)
{
    if(x==ex&&y==ey)
        return step==t;
    int rest=t-step-abs(x-ex)-abs(y-ey);
    if(rest<0||rest%2==1)   //奇偶剪枝
        return false;
    for(int i=0;i<4;i++)
    {
        int xx=x+go[i][0];
        int yy=y+go[i][1];
        if(xx>=0&&xx<n&&yy>=0&&yy<m&&maze[xx][yy]!='X'&&!used[xx][yy])
        {
            used[xx][yy]=true;
            if(dfs(xx,yy,step+1))
                return true;
            used[xx][yy]=false;
        }
    }
    return false;
}
int main()
{
    while(cin>>n>>m>>t)
    {
        if(n==0&&m==0&&t==0)
            break;
        int block=0;
        for(int i=0;i<n;i++)
            for(int j=0;j<m;j++)
            {
                cin>>maze[i][j];
                if(maze[i][j]=='S') {bx=i;by=j;}
                if(maze[i][j]=='D') {ex=i;ey=j;}
                if(maze[i][j]=='X') block++;
            }
        memset(used,false,sizeof(used));
        if(n*m-block>t&&dfs(bx,by,0))
            cout<<"YES"<<endl;
        else
            cout<<"NO"<<endl;
    }
    return 0;
}
