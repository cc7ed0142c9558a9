#include<iostream>
#include<cstring>
#include<cstdlib>
using namespace std;
int n,m,t;
int ax,ay,bx,by,nx,ny;
int pass[8][8];
char z[8][8];
bool out;
int h[4]={1,-1,0,0};
int l[4]={0,0,1,-1};
void dfs(int x,int y,int k)
{
	if(z[x][y]=='D')
	{
		if(k==t)
			out=1;
		return;
	}
	if(out||k+abs(x-bx)+abs(y-by)>t)
		return;
	for(int i=0;i<4;i++)
	{
		nx=x+h[i];
		ny=y+l[i];
		if(nx>0&&nx<=n&&ny>0&&ny<=m&&z[nx][ny]!='X'&&!pass[nx][ny])
		{
			pass[nx][ny]=1;
			dfs(nx,ny,k+1);
			pass[nx][ny]=0;
		}
	}
}
int main()
{
	while(cin>>n>>m>>t&&n&&m)
	{
		out=0;
		memset(pass,0,sizeof(pass));
		for(int i=1;i<=n;i++)
		{
			for(int j=1;j<=m;j++)
			{
				cin>>z[i][j];
				if(z[i][j]=='S')
				{
					ax=i;
					ay=j;
				}
				if(z[i][j]=='D')
				{
					bx=i;
					by=j;
				}
			}
		}
		if((ax+ay+bx+by)%2==t%2)
			dfs(ax,ay,0);
		if(out)
			cout<<"YES"<<endl;
		else
			cout<<"NO"<<endl;
	}
	return 0;
}
