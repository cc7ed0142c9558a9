#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
struct node
{
	int x,y,step;
};
char mp[10][10];
int vis[10][10];
int d[4][2]={{1,0},{-1,0},{0,1},{0,-1}};
int n,m,t;
bool bfs(int x,int y)
{
	queue<node> q;
	node now,nxt;
	now.x=x;
	now.y=y;
	now.step=0;
	vis[x][y]=1;
	q.push(now);
	while(!q.empty())
	{
		now=q.front();
		q.pop();
		if(mp[now.x][now.y]=='D'&&now.step==t)
			return true;
		for(int i=0;i<4;i++)
		{
			nxt.x=now.x+d[i][0];
			nxt.y=now.y+d[i][1];
			nxt.step=now.step+1;
			if(nxt.x<0||nxt.x>=n||nxt.y<0||nxt.y>=m)
				continue;
			if(mp[nxt.x][nxt.y]=='X'||vis[nxt.x][nxt.y])
				continue;
			vis[nxt.x][nxt.y]=1;
			q.push(nxt);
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
		int x,y;
		memset(vis,0,sizeof(vis));
		for(int i=0;i<n;i++)
			for(int j=0;j<m;j++)
			{
				cin>>mp[i][j];
				if(mp[i][j]=='S')
				{
					x=i;
					y=j;
				}
			}
		if(bfs(x,y))
			cout<<"YES"<<endl;
		else
			cout<<"NO"<<endl;
	}
	return 0;
}
