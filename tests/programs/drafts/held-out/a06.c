#include<stdio.h>
#include<string.h>
#include<stdlib.h>
int n,m,T,sx,sy,ex,ey,f;
int v[8][8];
char g[8][8];
int d[4][2]={1,0,-1,0,0,1,0,-1};
void DFS(int x,int y,int s){
	int i;
	if(x==ex&&y==ey&&s==T){
		f=1;
		return;
	}
	if(s>=T)
		return;
	if(abs(x-ex)+abs(y-ey)>T-s)
		return;
	for(i=0;i<4;i++){
		int xx=x+d[i][0];
		int yy=y+d[i][1];
		if(xx<0||yy<0||xx>=n||yy>=m||v[xx][yy]||g[xx][yy]=='X')
			continue;
		v[xx][yy]=1;
		DFS(xx,yy,s+1);
		if(f)
			return;
		v[xx][yy]=0;
	}
}
int main(){
	int i,j;
	while(scanf("%d%d%d",&n,&m,&T)&&n){
		for(i=0;i<n;i++){
			scanf("%s",g[i]);
			for(j=0;j<m;j++){
				if(g[i][j]=='S'){
					sx=i;
					sy=j;
				}
				if(g[i][j]=='D'){
					ex=i;
					ey=j;
				}
			}
		}
		if((abs(sx-ex)+abs(sy-ey)+T)&1){
			printf("NO\n");
			continue;
		}
		f=0;
		v[sx][sy]=1;
		DFS(sx,sy,0);
		printf("%s\n",f?"YES":"NO");
	}
	return 0;
}
