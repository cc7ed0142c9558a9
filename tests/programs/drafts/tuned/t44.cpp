#include<stdio.h>
#include<string.h>
#include<stdlib.h>
#define FOR(i,a,b) for(int i=a;i<=b;i++)
#define IN(x,y) (x>=1&&x<=M&&y>=1&&y<=N)
#define CLR(a,v) memset(a,v,sizeof(a))
struct Point{
	int x,y;
}st,ed;
int N,M,T,ok;
char g[12][12];
int mv[4][2]={{-1,0},{0,1},{1,0},{0,-1}};
void go(Point p,int left)
{
	if(p.x==ed.x&&p.y==ed.y){
		if(left==0) ok=1;
		return;
	}
	int k=left-abs(p.x-ed.x)-abs(p.y-ed.y);
	if(k<0||k%2) return;//奇偶剪枝
	FOR(i,0,3){
		Point q;
		q.x=p.x+mv[i][0];
		q.y=p.y+mv[i][1];
		if(IN(q.x,q.y)&&g[q.x][q.y]!='X'){
			g[q.x][q.y]='X';
			go(q,left-1);
			if(ok) return;
			g[q.x][q.y]='.';
		}
	}
}
int main()
{
	while(~scanf("%d%d%d",&N,&M,&T)&&N+M+T){
		int w=0;
		FOR(i,1,N){
			scanf("%s",g[i]+1);
			FOR(j,1,M){
				if(g[i][j]=='S') st.x=i,st.y=j;
				else if(g[i][j]=='D') ed.x=i,ed.y=j;
				else if(g[i][j]=='X') w++;
			}
		}
		ok=0;
		g[st.x][st.y]='X';
		if(N*M-w>T) go(st,T);
		puts(ok?"YES":"NO");
	}
	return 0;
}
