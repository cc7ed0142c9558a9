#include<stdio.h>
#include<string.h>
char a[10][10];
int book[10][10];
int n,m,t,p,q,flag;
void dfs(int x,int y,int step)
{
	int next[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
	int tx,ty,k;
	if(x==p&&y==q)
	{
		if(step==t)
			flag=1;
		return;
	}
	if(step>=t||flag==1)
		return;
	for(k=0;k<=3;k++)
	{
		tx=x+next[k][0];
		ty=y+next[k][1];
		if(tx<1||tx>n||ty<1||ty>m)
			continue;
		if(a[tx][ty]!='X'&&book[tx][ty]==0)
		{
			book[tx][ty]=1;
			dfs(tx,ty,step+1);
			book[tx][ty]=0;
		}
	}
	return;
}
int main()
{
	int i,j,startx=1,starty=1;
	while(scanf("%d %d %d",&n,&m,&t)==3&&n!=0)
	{
		for(i=1;i<=n;i++)
			for(j=1;j<=m;j++)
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
		memset(book,0,sizeof(book));
		flag=0;
		book[startx][starty]=1;
		if((startx+starty+p+q+t)%2==0)
			dfs(startx,starty,0);
		if(flag==1)
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
