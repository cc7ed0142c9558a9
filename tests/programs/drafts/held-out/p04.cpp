#include<iostream>
#include<string>
using namespace std;
string room[8];
int R,C,K;
bool alive;
void tryMove(int r,int c,int sec){
	if(r<0||c<0||r>=R||c>=C)
		return;
	if(alive||room[r][c]=='X')
		return;
	if(sec==K){
		if(room[r][c]=='D')
			alive=true;
		return;
	}
	room[r][c]='X';
	tryMove(r,c+1,sec+1);
	tryMove(r+1,c,sec+1);
	tryMove(r,c-1,sec+1);
	tryMove(r-1,c,sec+1);
	room[r][c]='.';
}
int main(){
	while(cin>>R>>C>>K&&R){
		int r0=0,c0=0,r1=0,c1=0;
		for(int i=0;i<R;i++){
			cin>>room[i];
			if(room[i].find('S')!=string::npos){
				r0=i;
				c0=room[i].find('S');
			}
			if(room[i].find('D')!=string::npos){
				r1=i;
				c1=room[i].find('D');
			}
		}
		alive=false;
		if(K<R*C&&(r0+c0+r1+c1+K)%2==0)
			tryMove(r0,c0,0);
		cout<<(alive?"YES":"NO")<<endl;
	}
	return 0;
}
