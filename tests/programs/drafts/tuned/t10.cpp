#include<stdio.h>
#include<string.h>
#include<math.h>
#include<stdlib.h>
int N,M,T;
char Map[10][10];
int Mark[10][10];
int Sx,Sy,Dx,Dy;
int Move[4][2]={{1,0},{-1,0},{0,1},{0,-1}};
bool Dfs(int x,int y,int Time)
{
	if(x==Dx&&y==Dy)
		return Time<=T;
	if(abs(x-Dx)+abs(y-Dy)+Time>T)
		return false;
	for(int i=0;i<4;i++)
	{
		int X=x+Move[i][0],Y=y+Move[i][1];
		if(X>=1&&X<=N&&Y>=1&&Y<=M&&Map[X][Y]!='X'&&Mark[X][Y]==0)
		{
			Mark[X][Y]=1;
			if(Dfs(X,Y,Time+1))
				return true;
			Mark[X][Y]=0;
		}
	}
	return false;
}
int main()
{
	while(scanf("%d%d%d",&N,&M,&T)&&(N||M||T))
	{
		for(int i=1;i<=N;i++)
			for(int j=1;j<=M;j++)
			{
				scanf(" %c",&Map[i][j]);
				if(Map[i][j]=='S')
					Sx=i,Sy=j;
				else if(Map[i][j]=='D')
					Dx=i,Dy=j;
			}
		if((abs(Sx-Dx)+abs(Sy-Dy)+T)&1)
		{
			puts("NO");
			continue;
		}
		if(Dfs(Sx,Sy,0))
			puts("YES");
		else
			puts("NO");
	}
	return 0;
}
