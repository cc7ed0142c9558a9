#include<stdio.h>
#include<string.h>
#include<stdlib.h>
int lu[10][10];   /* 1 可以走 */
int T,ex,ey,tag;
int ax[4]={1,0,-1,0},ay[4]={0,1,0,-1};
void search(int x,int y,int c)
{
	int i,e=abs(ex-x)+abs(ey-y);
	if(e==0)
	{
		if(c==T) tag=1;
		return;
	}
	if(c+e>T||(T-c-e)%2) return;
	lu[x][y]=0;
	for(i=0;i<4&&!tag;i++)
		if(lu[x+ax[i]][y+ay[i]])
			search(x+ax[i],y+ay[i],c+1);
	lu[x][y]=1;
}
int main()
{
	int n,m,i,j,x,y;
	char line[20];
	while(scanf("%d%d%d",&n,&m,&T)!=EOF)
	{
		if(!n) break;
		tag=0;
		for(i=1;i<=n;i++)
		{
			scanf("%s",line);
			for(j=1;j<=m;j++)
			{
				lu[i][j]=line[j-1]!='X';
				if(line[j-1]=='S') x=i,y=j;
				if(line[j-1]=='D') ex=i,ey=j;
			}
		}
		search(x,y,0);
		puts(tag?"YES":"NO");
	}
	return 0;
}
