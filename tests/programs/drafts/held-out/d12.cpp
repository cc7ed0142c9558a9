#include<iostream>
#include<cstring>
#include<algorithm>
using namespace std;
int n,m,T;
char ch[15][15];
bool b[15][15];
int xx[5]={0,1,-1,0,0};
int yy[5]={0,0,0,1,-1};
int bx,by,fx,fy;
bool f;
void dfs(int x,int y,int step)
{
	if(f)
		return;
	if(x==fx&&y==fy)
	{
		if(step==T)
			f=1;
		return;
	}
	if(abs(x-fx)+abs(y-fy)>T-step)
		return;
	for(int i=1;i<=4;i++)
	{
		int p=x+xx[i];
		int q=y+yy[i];
		if(p>0&&p<=n&&q>0&&q<=m&&ch[p][q]!='x'&&b[p][q]==0)
		{
			b[p][q]=1;
			dfs(p,q,step++);
			b[p][q]=0;
		}
	}
}
int main()
{
	while(cin>>n>>m>>T)
	{
		if(n==0&&m==0&&T==0)
			return 0;
		memset(b,0,sizeof(b));
		f=0;
		for(int i=1;i<=n;i++)
		{
			for(int j=1;j<=m;j++)
			{
				cin>>ch[i][j];
				if(ch[i][j]=='S')
				{
					bx=i;
					by=j;
					b[i][j]=1;
				}
				if(ch[i][j]=='D')
				{
					fx=i;
					fy=j;
				}
			}
		}
		if((bx+by+fx+fy+T)%2==0)
			dfs(bx,by,0);
		if(f)
			cout<<"YES"<<endl;
		else
			cout<<"NO"<<endl;
	}
	return 0;
}
