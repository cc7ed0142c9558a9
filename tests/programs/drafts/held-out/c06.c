#include<stdio.h>
#include<string.h>
#include<math.h>
#include<stdlib.h>
char mp[20][20];
int mark[20][20];
int fx[4]={0,0,1,-1},fy[4]={1,-1,0,0};
int n,m,t,x2,y2,ans;
void DFS(int x,int y,int time){
	int i;
	if(ans==1||time>t)
		return;
	if(x==x2&&y==y2&&time==t){
		ans=1;
		return;
	}
	for(i=0;i<4;i++){
		int a=x+fx[i];
		int b=y+fy[i];
		if(a<0||b<0||a>n||b>m)
			continue;
		if(mp[a][b]=='X'||mark[a][b]==1)
			continue;
		mark[a][b]=1;
		DFS(a,b,time+1);
	}
}
int main(){
	int i,j,x,y;
	while(scanf("%d%d%d",&n,&m,&t)!=EOF){
		memset(mark,0,sizeof(mark));
		ans=0;
		for(i=0;i<n;i++)
			scanf("%s",mp[i]);
		for(i=0;i<n;i++){
			for(j=0;j<m;j++){
				if(mp[i][j]=='S'){
					x=i;
					y=j;
				}
				if(mp[i][j]=='D'){
					x2=i;
					y2=j;
				}
			}
		}
		mark[x][y]=1;
		if((abs(x-x2)+abs(y-y2)+t)%2==0)
			DFS(x,y,0);
		if(ans==1)
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
