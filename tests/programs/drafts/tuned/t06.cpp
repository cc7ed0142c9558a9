#include<iostream>
#include<cmath>
#include<cstdlib>
using namespace std;
char ditu[10][10];
int hang,lie,shijian;
int qx,qy,zx,zy;
int biaoji=0;
int xx[4]={0,0,1,-1};
int yy[4]={1,-1,0,0};
void sousuo(int x,int y,int bu){
	if(biaoji) return;
	if(x==zx&&y==zy){
		if(bu==shijian) biaoji=1;
		return;
	}
	int cha=shijian-bu-(abs(zx-x)+abs(zy-y));
	if(cha<0||cha%2==1) return;
	for(int i=0;i<4;i++){
		int a=x+xx[i],b=y+yy[i];
		if(a>=0&&a<hang&&b>=0&&b<lie&&ditu[a][b]!='X'){
			char c=ditu[a][b];
			ditu[a][b]='X';//走过的地板会塌
			sousuo(a,b,bu+1);
			ditu[a][b]=c;
		}
	}
}
int main(){
	while(cin>>hang>>lie>>shijian&&hang){
		int qiang=0;
		for(int i=0;i<hang;i++){
			for(int j=0;j<lie;j++){
				cin>>ditu[i][j];
				if(ditu[i][j]=='S'){qx=i;qy=j;}
				if(ditu[i][j]=='D'){zx=i;zy=j;}
				if(ditu[i][j]=='X') qiang++;
			}
		}
		if(hang*lie-qiang>shijian) sousuo(qx,qy,0);
		if(biaoji==1) cout<<"YES"<<endl;
		else cout<<"NO"<<endl;
	}
	return 0;
}
