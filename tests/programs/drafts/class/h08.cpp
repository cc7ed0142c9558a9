#include<iostream>
#include<cstdio>
#include<cstring>
#define ABS(a) ((a)>0?(a):-(a))
using namespace std;
int a[10][10];//0墙 1路
int n,m,t,x1_,y1_,x2_,y2_;
bool yes;
void f(int i,int j,int s){
	if(yes||!a[i][j])return;
	if(i==x2_&&j==y2_){
		yes=(s==t);
		return;
	}
	int p=t-s-ABS(i-x2_)-ABS(j-y2_);
	if(p<0||p%2)return;
	a[i][j]=0;
	f(i-1,j,s+1);
	f(i,j-1,s+1);
	f(i+1,j,s+1);
	f(i,j+1,s+1);
}
int main(){
	char ch;
	while(cin>>n>>m>>t&&n+m+t){
		memset(a,0,sizeof(a));
		int sum=0;
		for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++){
			cin>>ch;
			switch(ch){
				case 'S':x1_=i;y1_=j;a[i][j]=1;break;
				case 'D':x2_=i;y2_=j;a[i][j]=1;break;
				case '.':a[i][j]=1;break;
			}
			sum+=a[i][j];
		}
		yes=false;
		if(sum>t)f(x1_,y1_,0);
		if(yes)puts("YES");
		else puts("NO");
	}
	return 0;
}
