#include<iostream>
#include<cstdio>
#include<cmath>
using namespace std;
char maps[9][9];
int n,m,t,di,dj;
bool escape;
int dir[4][2]={{0,-1},{0,1},{1,0},{-1,0}};
void dfs(int si,int sj,int cnt){
    if(si==di&&sj==dj&&cnt==t){
        escape=true;
        return;
    }
    int temp=t-cnt-abs(si-di)-abs(sj-di);
    if(temp<0||temp%2)
        return;
    for(int i=0;i<4;i++){
        int x=si+dir[i][0];
        int y=sj+dir[i][1];
        if(x<1||x>n||y<1||y>m)
            continue;
        if(maps[x][y]!='X'){
            maps[x][y]='X';
            dfs(x,y,cnt+1);
            if(escape)
                return;
            maps[x][y]='.';
        }
    }
}
int main(){
    int si,sj;
    while(cin>>n>>m>>t){
        if(!n&&!m&&!t)
            break;
        int wall=0;
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++){
                cin>>maps[i][j];
                if(maps[i][j]=='S'){
                    si=i;
                    sj=j;
                }
                else if(maps[i][j]=='D'){
                    di=i;
                    dj=j;
                }
                else if(maps[i][j]=='X')
                    wall++;
            }
        escape=false;
        maps[si][sj]='X';
        if(n*m-wall>t)
            dfs(si,sj,0);
        if(escape)
            cout<<"YES"<<endl;
        else
            cout<<"NO"<<endl;
    }
    return 0;
}
