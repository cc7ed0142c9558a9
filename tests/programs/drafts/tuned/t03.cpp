#include<stdio.h>
#include<string.h>
#include<stdlib.h>
char s[8][8];
int book[8][8];
int n,m,T,p,q,ok;
void go(int x,int y,int step)
{
	if(ok||x<0||y<0||x>=n||y>=m)
		return;
	if(s[x][y]=='X'||book[x][y])
		return;
	if(x==p&&y==q)
	{
		if(step==T)
			ok=1;
		return;
	}
	book[x][y]=1;
	int sheng=T-step-abs(x-p)-abs(y-q);
	if(sheng<0||sheng%2!=0)
		return;
	go(x+1,y,step+1);
	go(x-1,y,step+1);
	go(x,y+1,step+1);
	go(x,y-1,step+1);
	book[x][y]=0;//回溯
}
int main()
{
	int i,j,a,b,k;
	while(scanf("%d %d %d",&n,&m,&T)!=EOF)
	{
		if(n+m+T==0)
			break;
		for(i=0;i<n;i++)
			scanf("%s",s[i]);
		k=0;
		for(i=0;i<n;i++)
			for(j=0;j<m;j++)
			{
				if(s[i][j]=='S'){a=i;b=j;}
				if(s[i][j]=='D'){p=i;q=j;}
				if(s[i][j]=='.')k++;
			}
		memset(book,0,sizeof(book));
		ok=0;
		if(k+1>=T)
			go(a,b,0);
		printf(ok?"YES\n":"NO\n");
	}
	return 0;
}
