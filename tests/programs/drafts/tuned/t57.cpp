#include<iostream>
#include<stdlib.h>
using namespace std;
char s[10][10];
int n,m,t,ax,ay,bx,by,wall,flag;
int dir[4][2]={{1,0},{-1,0},{0,1},{0,-1}};
void dfs(int x,int y,int c){
	if(x==bx&&y==by&&c==t){
		flag=1;
		return;
	}
	int tem=t-c-abs(x-bx)-abs(y-by);
	if(tem<0||tem&1) return;
	for(int i=0;i<4;i++){
		int u=x+dir[i][0],v=y+dir[i][1];
		if(u<1||u>n||v<1||v>m) continue;
		if(s[u][v]!='X'){
			s[u][v]='X';
			dfs(u,v,c+1);
			if(flag) return;
			s[u][v]='.';
		}
	}
}
int main(){
	while(cin>>n>>m>>t){
		if(n==0&&m==0&&t==0) break;
		flag=0;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++){
				cin>>s[i][j];
				if(s[i][j]=='S'){ax=i;ay=j;}
				else if(s[i][j]=='D'){bx=i;by=j;}
				else if(s[i][j]=='X') wall++;
			}
		if(n*m-wall<=t){//可走的格子比时间少
			cout<<"NO"<<endl;
			continue;
		}
		dfs(ax,ay,0);
		if(flag) cout<<"YES"<<endl;
		else cout<<"NO"<<endl;
	}
	return 0;
}
