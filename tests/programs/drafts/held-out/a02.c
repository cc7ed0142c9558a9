#include<stdio.h>
#include<string.h>
char a[10][10];
int book[10][10];
int n,m,t,flag;
void dfs(int x,int y,int step)
{
	int next[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
	int tx,ty,k;
	if(flag==1||step>t)
		return;
	if(a[x][y]=='D')
	{
		if(step==t)
			flag=1;
		return;
	}
	for(k=0;k<=3;k++)
	{
		tx=x+next[k][0];
		ty=y+next[k][1];
		if(tx<0||tx>=n||ty<0||ty>=m)
			continue;
		if(a[tx][ty]!='X'&&book[tx][ty]==0)
		{
			book[tx][ty]=1;
			dfs(tx,ty,step+1);
			book[tx][ty]=0;
		}
	}
}
int main()
{
	int i,j,startx=0,starty=0,p=0,q=0;
	while(scanf("%d %d %d",&n,&m,&t),n+m+t)
	{
		getchar();
		memset(book,0,sizeof(book));
		for(i=0;i<n;i++)
		{
			for(j=0;j<m;j++)
			{
				scanf("%c",&a[i][j]);
				if(a[i][j]=='S')
				{
					startx=i;
					starty=j;
				}
				if(a[i][j]=='D')
				{
					p=i;
					q=j;
				}
			}
		}
		book[startx][starty]=1;
		dfs(startx,starty,0);
		if(flag==1)
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
