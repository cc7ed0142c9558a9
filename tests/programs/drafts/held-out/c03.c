#include<stdio.h>
#include<string.h>
int hang,lie,shijian;
int ok=0;
char tu[8][8];
int zou[8][8];
int x2,y2;
void find(int x,int y,int s)
{
	if(x==x2&&y==y2)
	{
		if(s<=shijian)
			ok=1;
		return;
	}
	if(ok||s>=shijian)
		return;
	if(x>0&&tu[x-1][y]!='X'&&!zou[x-1][y])
	{
		zou[x-1][y]=1;
		find(x-1,y,s+1);
		zou[x-1][y]=0;
	}
	if(x<hang-1&&tu[x+1][y]!='X'&&!zou[x+1][y])
	{
		zou[x+1][y]=1;
		find(x+1,y,s+1);
		zou[x+1][y]=0;
	}
	if(y>0&&tu[x][y-1]!='X'&&!zou[x][y-1])
	{
		zou[x][y-1]=1;
		find(x,y-1,s+1);
	}
	if(y<lie-1&&tu[x][y+1]!='X'&&!zou[x][y+1])
	{
		zou[x][y+1]=1;
		find(x,y+1,s+1);
		zou[x][y+1]=0;
	}
}
int main()
{
	int i,j,p=0,q=0;
	while(scanf("%d%d%d",&hang,&lie,&shijian)!=EOF)
	{
		printf("Please input the maze:\n");
		for(i=0;i<hang;i++)
		{
			scanf("%s",tu[i]);
			for(j=0;j<lie;j++)
			{
				if(tu[i][j]=='S')
				{
					p=i;
					q=j;
				}
				if(tu[i][j]=='D')
				{
					x2=i;
					y2=j;
				}
			}
		}
		memset(zou,0,sizeof(zou));
		zou[p][q]=1;
		if((p+q+x2+y2)%2==shijian%2)
			find(p,q,0);
		if(ok)
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
