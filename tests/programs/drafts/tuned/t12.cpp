#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
struct Node
{
    int x,y,step;
};
char g[8][8];
bool v[8][8];
int n,m,t;
int d[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
bool bfs(Node s)
{
    queue<Node> q;
    q.push(s);
    while(!q.empty())
    {
        Node now=q.front();
        q.pop();
        if(g[now.x][now.y]=='D'&&now.step==t)
            return true;
        for(int i=0;i<4;i++)
        {
            Node ne={now.x+d[i][0],now.y+d[i][1],now.step+1};
            if(ne.x<0||ne.x>=n||ne.y<0||ne.y>=m) continue;
            if(v[ne.x][ne.y]||g[ne.x][ne.y]=='X') continue;
            v[ne.x][ne.y]=true;
            q.push(ne);
        }
    }
    return false;
}
int main()
{
    while(cin>>n>>m>>t&&(n||m||t))
    {
        Node s,e;
        for(int i=0;i<n;i++)
            for(int j=0;j<m;j++)
            {
                cin>>g[i][j];
                if(g[i][j]=='S') s.x=i,s.y=j,s.step=0;
                if(g[i][j]=='D') e.x=i,e.y=j;
            }
        memset(v,false,sizeof(v));
        v[s.x][s.y]=true;
        if((s.x+s.y+e.x+e.y+t)%2==0&&bfs(s)) cout<<"YES"<<endl;
        else cout<<"NO"<<endl;
    }
    return 0;
}
