#include<iostream>
#include<cstdio>
#include<cstdlib>
using namespace std;
char maze[9][9];
int n,m,t,di,dj;
bool escape;
int dir[4][2]={{0,-1},{0,1},{1,0},{-1,0}};
void dfs(int si,int sj,int cnt)
{
    if(si>n||sj>=m||si<=0||sj<=0) return;
    if(si==di&&sj==dj)
    {
        if(cnt==t) escape=1;
        return;
    }
    int temp=(t-cnt)-abs(si-di)-abs(sj-dj);
    if(temp<0||temp&1) return;   //奇偶剪枝
    for(int i=0;i<4;i++)
    {
        if(maze[si+dir[i][0]][sj+dir[i][1]]!='X')
        {
            maze[si+dir[i][0]][sj+dir[i][1]]='X';
            dfs(si+dir[i][0],sj+dir[i][1],cnt+1);
            if(escape) return;
            maze[si+dir[i][0]][sj+dir[i][1]]='.';
        }
    }
}
int main()
{
    int si,sj;
    while(cin>>n>>m>>t)
    {
        if(n==0&&m==0&&t==0) break;
        int wall=0;
        for(int i=0;i<9;i++)
            for(int j=0;j<9;j++) maze[i][j]='.';
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)
            {
                cin>>maze[i][j];
                if(maze[i][j]=='S') {si=i;sj=j;}
                else if(maze[i][j]=='D') {di=i;dj=j;}
                else if(maze[i][j]=='X') wall++;
            }
        if(n*m-wall<=t)
        {
            cout<<"NO"<<endl;
            continue;
        }
        escape=0;
        maze[si][sj]='X';
        dfs(si,sj,0);
        if(escape) cout<<"YES"<<endl;
        else cout<<"NO"<<endl;
    }
    return 0;
}
