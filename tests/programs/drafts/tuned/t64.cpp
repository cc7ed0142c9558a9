#include<stdio.h>
#include<string.h>
char a[10][10];
int b[10][10];
int n,m,t,flag;
int dx[4]={1,-1,0,0},dy[4]={0,0,1,-1};
void dfs(int x,int y,int s)
{
	if(flag||s>t)
		return;
	if(a[x][y]=='D')
	{
		if(s==t)
			flag=1;
		return;
	}
	for(int i=0;i<4;i++)
	{
		int p=x+dx[i];
		int q=y+dy[i];
		if(p>=0&&p<n&&q>=0&&q<m&&a[p][q]!='X'&&b[p][q]==0)
		{
			b[p][q]=1;//标记
			dfs(p,q,s+1);
			b[p][q]=0;//取消标记
		}
	}
}
int main()
{
	int i,j,x,y;
	while(scanf("%d%d%d",&n,&m,&t)!=EOF&&n)
	{
		for(i=0;i<n;i++)
			scanf("%s",a[i]);
		for(i=0;i<n;i++)
			for(j=0;j<m;j++)
				if(a[i][j]=='S')
					x=i,y=j;
		memset(b,0,sizeof(b));
		flag=0;
		b[x][y]=1;
		dfs(x,y,0);
		if(flag)
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
