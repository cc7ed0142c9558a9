#include<iostream>
#include<string.h>
#include<stdlib.h>
using namespace std;
char mp[20][20];
int vis[20][20];
int n,m,T,flag;
int s1,s2,e1,e2;
int nex[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
bool check(int x,int y)
{
	if(x<1||x>m||y<1||y>n)
		return false;
	if(vis[x][y]==1||mp[x][y]=='X')
		return false;
	return true;
}
void dfs(int x,int y,int step)
{
	if(flag||step>T)
		return ;
	if(x==e1&&y==e2)
	{
		if(step==T)
			flag=1;
		return ;
	}
	for(int i=0;i<4;i++)
	{
		int fx=x+nex[i][0];
		int fy=y+nex[i][1];
		if(check(fx,fy))
		{
			vis[fx][fy]=1;
			dfs(fx,fy,step++);
			vis[fx][fy]=0;
		}
	}
}
int main()
{
	while(cin>>n>>m>>T&&(n||m||T))
	{
		memset(vis,0,sizeof vis);
		flag=0;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
			{
				cin>>mp[i][j];
				if(mp[i][j]=='S')
				{
					s1=i;
					s2=j;
				}
				if(mp[i][j]=='D')
				{
					e1=i;
					e2=j;
				}
			}
		vis[s1][s2]=1;
		if((abs(s1-e1)+abs(s2-e2)+T)%2==0)
			dfs(s1,s2,0);
		if(flag=1)
			cout<<"YES"<<endl;
		else
			cout<<"NO"<<endl;
	}
}
