#include<iostream>
#include<string>
#include<cstdlib>
using namespace std;
string mz[10];
int n,m,T;
struct P{int x,y;};
P s,e;
P D[4]={{1,0},{0,1},{-1,0},{0,-1}};
bool AC;
int dis(P a,P b){
    return abs(a.x-b.x)+abs(a.y-b.x);
}
void dfs(P u,int k){
    if(u.x==e.x&&u.y==e.y){
        if(k==T)AC=true;
        return;
    }
    int r=T-k-dis(u,e);
    if(r<0||r%2)return;
    for(int i=0;i<4;i++){
        P v={u.x+D[i].x,u.y+D[i].y};
        if(v.x<0||v.y<0||v.x>=n||v.y>=m||mz[v.x][v.y]=='X')continue;
        mz[v.x][v.y]='X';
        dfs(v,k+1);
        if(AC)return;
        mz[v.x][v.y]='.';
    }
}
int main(){
    while(cin>>n>>m>>T&&n){
        int kong=0;
        for(int i=0;i<n;i++){
            cin>>mz[i];
            for(int j=0;j<m;j++){
                if(mz[i][j]=='S')s.x=i,s.y=j,mz[i][j]='X';
                if(mz[i][j]=='D')e.x=i,e.y=j;
                if(mz[i][j]!='X')kong++;
            }
        }
        if(kong<T){
            cout<<"NO"<<endl;
            break;
        }
        AC=false;
        dfs(s,1);
        cout<<(AC?"YES":"NO")<<endl;
    }
    return 0;
}
